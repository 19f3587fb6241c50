// Turns the mouse, a pen and fingers on a canvas into presses, drags and pinches, in the canvas's own pixels.

// pointer_phase, of ../page.h.
const Phase = { HOVER: 0, PRESS: 1, DRAG: 2 };

// A finger that has moved less than this many CSS pixels may still be the start of a pinch.
const FINGER_SLACK = 12;

/** @typedef {(phase: number, x: number, y: number, event: PointerEvent) => void} TakePointer */

/**
 * The point between two fingers has moved by (dx, dy) to (x, y), and the gap between them has grown by `factor`.
 * @typedef {(factor: number, x: number, y: number, dx: number, dy: number) => void} TakePinch
 */

/** @type {(canvas: HTMLCanvasElement, event: MouseEvent) => [number, number]} */
export function position(canvas, event) {
    const box = canvas.getBoundingClientRect();
    const ratio = canvas.width / box.width;
    return [(event.clientX - box.left) * ratio, (event.clientY - box.top) * ratio];
}

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * A finger's press is held back until it moves or lifts. If a second finger lands first, nothing has been drawn. After
 * a pinch, nothing is drawn until every finger has lifted.
 * @param {HTMLCanvasElement} canvas
 * @param {(phase: number, event: PointerEvent) => void} pass
 * @param {TakePinch} [pinch]
 */
function followFingers(canvas, pass, pinch) {
    /** The latest event of each finger that is down. @type {Map<number, PointerEvent>} */
    const fingers = new Map();
    /** @type {PointerEvent | null} */
    let heldPress = null;
    let pinching = false;

    function releasePress() {
        if (heldPress) pass(Phase.PRESS, heldPress);
        heldPress = null;
    }

    /** @type {(before: PointerEvent, now: PointerEvent) => void} */
    function movePinch(before, now) {
        const other = [...fingers.values()].find((finger) => finger.pointerId !== now.pointerId);
        if (!other || !distance(before, other)) return;
        const [from, to, fixed] = [before, now, other].map((finger) => position(canvas, finger));
        const factor = distance(now, other) / distance(before, other);
        const [x, y] = [(to[0] + fixed[0]) / 2, (to[1] + fixed[1]) / 2];
        if (factor) pinch?.(factor, x, y, (to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    }

    canvas.addEventListener("pointerdown", (event) => {
        if (event.pointerType !== "touch") return;
        fingers.set(event.pointerId, event);
        pinching = fingers.size > 1;
        heldPress = pinching ? null : event;
    });
    canvas.addEventListener("pointermove", (event) => {
        const before = fingers.get(event.pointerId);
        if (!before) return;
        fingers.set(event.pointerId, event);
        if (pinching) {
            movePinch(before, event);
        } else if (!heldPress || distance(heldPress, event) > FINGER_SLACK) {
            releasePress();
            pass(Phase.DRAG, event);
        }
    });
    addEventListener("pointerup", (event) => fingers.delete(event.pointerId) && releasePress());
    addEventListener("pointercancel", (event) => {
        if (fingers.delete(event.pointerId)) heldPress = null;
    });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {TakePointer} take Gets the mouse, a pen or a single finger.
 * @param {TakePinch} [pinch]
 */
export function onPointer(canvas, take, pinch) {
    /** @type {(phase: number, event: PointerEvent) => void} */
    const pass = (phase, event) => take(phase, ...position(canvas, event), event);
    followFingers(canvas, pass, pinch);
    canvas.addEventListener("pointerdown", (event) => {
        if (event.pointerType === "touch") return;
        canvas.setPointerCapture(event.pointerId);
        pass(Phase.PRESS, event);
    });
    canvas.addEventListener("pointermove", (event) => {
        if (event.pointerType === "touch") return;
        pass(canvas.hasPointerCapture(event.pointerId) ? Phase.DRAG : Phase.HOVER, event);
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
