import hexes.Hexes.Hex;
import hexes.Hexes.Layout;
import hexes.Hexes.Point;

/** The generated Java refuses a null choice, which is what a failed look-up by name gives. */
public final class Misuse {
    public static void main(String[] args) {
        expectRefusal("orientation", () -> new Layout(null, new Point(1, 1), new Point(0, 0)));
        expectRefusal("kind", () -> new Hex(0, 0).toOffset(null));
    }

    private static void expectRefusal(String name, Runnable call) {
        try {
            call.run();
        } catch (NullPointerException refusal) {
            if (name.equals(refusal.getMessage())) {
                return;
            }
        }
        throw new AssertionError("a null " + name + " was not refused by name");
    }
}
