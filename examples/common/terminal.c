#include "common/terminal.h"

#include "common/interrupt.h"
#include "common/stall.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

enum { BRAILLE_BLANK = 0x2800, BRAILLE_FULL = 0x28FF, ESCAPE_WAIT_MS = 50, LONGEST_TEXT = 512, MOST_CLICKS = 16 };

/* Once an escape sequence has begun, a slow link gets this long for each of its bytes. */
enum { SEQUENCE_WAIT_MS = 250 };

/* Every color terminal has ANSI's 8 shades. One with 256 adds 8 that themes vary, a 6x6x6 cube, and 24 grays. */
enum { BASIC_SHADES = 8, FIRST_CUBE_SHADE = 16, CUBE_SIDE = 6, FIRST_GRAY_SHADE = 232, MANY_SHADES = 256 };

static const char device_path[] = "/dev/tty";

static FILE *device;
static struct termios first_modes;
static SCREEN *screen;
static bool colored;
static volatile sig_atomic_t resumed;
static int clicks[MOST_CLICKS], click_count; /* not yet read; the oldest is last */

/* SIGTSTP and SIGWINCH are left to ncurses, which restores the terminal around a suspension. */
static void on_continue(int number)
{
    (void)number;
    resumed = 1;
}

static bool use_utf8(void)
{
    static const char *const locales[] = {"", "C.UTF-8", "en_US.UTF-8"};
    for (size_t i = 0; i < sizeof locales / sizeof *locales; i++)
        if (setlocale(LC_CTYPE, locales[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) return true;
    return false;
}

static void set_modes(void)
{
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
    mouseinterval(0);
    const char *no_color = getenv("NO_COLOR");
    colored = !(no_color && *no_color) && has_colors() && start_color() == OK && COLORS >= BASIC_SHADES;
    if (!colored) return;
    short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
    for (int color = TERMINAL_RED; color <= TERMINAL_CYAN; color++) init_pair((short)color, (short)color, background);
}

cli_status terminal_open(void)
{
    if (!use_utf8()) return cli_fail("the terminal view needs a UTF-8 locale, and none is installed");
    device = fopen(device_path, "r+");
    if (!device) return cli_fail("cannot open the terminal: %s", strerror(errno));
    (void)tcgetattr(fileno(device), &first_modes);
    stall_watch(fileno(device));
    interrupt_catch_on_screen();
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = on_continue}, NULL);
    screen = newterm(NULL, device, device);
    if (!screen || !tigetstr("cup") || atexit(terminal_close) != 0) {
        terminal_close();
        const char *type = getenv("TERM");
        return cli_fail("cannot draw on a terminal of type '%s'; check TERM", type ? type : "");
    }
    set_modes();
    return CLI_OK;
}

/* A terminal that was given up as blocked is out of ncurses's reach, but its modes can still be put back. */
static void restore_modes(void)
{
    int descriptor = open(device_path, O_RDWR);
    if (descriptor < 0) return;
    (void)tcsetattr(descriptor, TCSANOW, &first_modes);
    close(descriptor);
}

void terminal_close(void)
{
    if (!device) return;
    if (screen) {
        endwin();
        delscreen(screen);
    }
    int descriptor = fileno(device);
    fclose(device);
    if (stall_gave_up(descriptor)) restore_modes();
    stall_unwatch(descriptor);
    screen = NULL;
    device = NULL;
    (void)signal(SIGCONT, SIG_DFL);
}

/* ncurses reports a burst of mouse events as one key, and hands them out newest first. */
static int read_mouse(void)
{
    for (MEVENT event; click_count < MOST_CLICKS && getmouse(&event) == OK;) {
        if (event.bstate & (BUTTON1_PRESSED | BUTTON1_RELEASED))
            clicks[click_count++] = event.bstate & BUTTON1_PRESSED ? TERMINAL_MOUSE_DOWN : TERMINAL_MOUSE_UP;
    }
    return click_count ? clicks[--click_count] : TERMINAL_NOTHING;
}

/* Gives ERR where a sequence breaks off. A key that ncurses knows is no part of it, and is left to be read. */
static int next_byte(void)
{
    int key = interrupt_pending() ? ERR : getch();
    if (key < KEY_MIN) return key;
    ungetch(key);
    return ERR;
}

/* Reads the bytes from a space to `last`, and returns the one after them, which ends the sequence. */
static int skip_through(int last)
{
    int byte = next_byte();
    while (byte >= ' ' && byte <= last) byte = next_byte();
    if (byte == TERMINAL_ESCAPE) ungetch(byte);
    return byte;
}

/* Two old forms go on past their final byte: the Linux console's function keys, and the first mouse reports. */
static void skip_control_sequence(void)
{
    int first = next_byte();
    int rest = first == '[' ? 1 : 0;
    if (first == 'M') rest = 3;
    if (first == TERMINAL_ESCAPE) ungetch(first);
    if (first >= ' ' && first <= '?') skip_through('?');
    while (rest > 0 && next_byte() != ERR) rest--;
}

/* ncurses hands over the bytes of a sequence that it does not know, and they must not be taken for keys. The forms are
   those of ECMA-48. A string ends in a bell or in a sequence of its own, and any other pair is Alt with a key. */
static int read_after_escape(void)
{
    timeout(0);
    int kind = getch();
    while (kind == TERMINAL_ESCAPE) kind = getch();
    if (kind == ERR) return TERMINAL_ESCAPE;
    timeout(SEQUENCE_WAIT_MS);
    switch (kind) {
    case '[': skip_control_sequence(); break;
    case 'N':
    case 'O': skip_through('?'); break;
    case ']':
    case 'P':
    case 'X':
    case '^':
    case '_': skip_through(UCHAR_MAX); break;
    case '(':
    case ')':
    case '#':
    case '%': skip_through('/'); break;
    default: break;
    }
    return TERMINAL_NOTHING;
}

int terminal_read(int timeout_ms)
{
    if (click_count) return clicks[--click_count];
    timeout(timeout_ms);
    int key = interrupt_pending() || resumed ? ERR : getch();
    if (interrupt_pending()) return TERMINAL_QUIT;
    if (resumed) {
        resumed = 0;
        if (key != ERR) ungetch(key);
        return TERMINAL_RESUMED;
    }
    switch (key) {
    case KEY_UP: return TERMINAL_UP;
    case KEY_DOWN: return TERMINAL_DOWN;
    case KEY_LEFT: return TERMINAL_LEFT;
    case KEY_RIGHT: return TERMINAL_RIGHT;
    case TERMINAL_ESCAPE: return read_after_escape();
    case KEY_MOUSE: return read_mouse();
    default: return key >= 0 && key < TERMINAL_NOTHING ? key : TERMINAL_NOTHING;
    }
}

void terminal_begin(int *columns, int *rows)
{
    erase();
    *columns = COLS;
    *rows = LINES;
}

void terminal_show(void)
{
    refresh();
}

void terminal_text(int column, int row, const char *text, terminal_color color)
{
    wchar_t wide[LONGEST_TEXT];
    mbstate_t state = {0};
    int length = 0;
    for (int room = COLS - column; *text && length < LONGEST_TEXT; length++) {
        size_t size = mbrtowc(&wide[length], text, strlen(text), &state);
        if (size > MB_CUR_MAX || wcwidth(wide[length]) < 0) {
            wide[length] = L'?';
            memset(&state, 0, sizeof state);
            size = 1;
        }
        room -= wcwidth(wide[length]);
        if (room < 0) break;
        text += size;
    }
    color_set((short)color, NULL);
    mvaddnwstr(row, column, wide, length);
}

static wchar_t braille_of(const grid_bitmap *dots, int32_t left, int32_t top)
{
    static const wchar_t bits[BRAILLE_HEIGHT][BRAILLE_WIDTH] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    wchar_t character = BRAILLE_BLANK;
    for (int32_t y = 0; y < BRAILLE_HEIGHT; y++)
        for (int32_t x = 0; x < BRAILLE_WIDTH; x++)
            if (grid_bitmap_get(dots, left + x, top + y)) character |= bits[y][x];
    return character;
}

void terminal_braille(int column, int row, const grid_bitmap *dots, terminal_color color)
{
    color_set((short)color, NULL);
    for (int y = 0; y * BRAILLE_HEIGHT < dots->height && row + y < LINES; y++) {
        for (int x = 0; x * BRAILLE_WIDTH < dots->width && column + x < COLS; x++) {
            wchar_t character = braille_of(dots, x * BRAILLE_WIDTH, y * BRAILLE_HEIGHT);
            wchar_t old[2] = {0};
            if (character == BRAILLE_BLANK || move(row + y, column + x) == ERR) continue;
            innwstr(old, 1);
            if (*old >= BRAILLE_BLANK && *old <= BRAILLE_FULL) character |= *old;
            addnwstr(&character, 1);
        }
    }
}

bool terminal_has_colors(void)
{
    return colored;
}

/* How bright a shade is in red (0), green (1) or blue (2). The 256 have xterm's values. */
static int level_of(int shade, int primary)
{
    static const int cube_levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};
    static const int cube_steps[] = {CUBE_SIDE * CUBE_SIDE, CUBE_SIDE, 1};
    const int darkest_gray = 8, gray_step = 10;
    if (shade < BASIC_SHADES) return shade >> primary & 1 ? UINT8_MAX : 0;
    if (shade >= FIRST_GRAY_SHADE) return darkest_gray + gray_step * (shade - FIRST_GRAY_SHADE);
    return cube_levels[(shade - FIRST_CUBE_SHADE) / cube_steps[primary] % CUBE_SIDE];
}

int terminal_shade(uint32_t color, int taken)
{
    bool many = COLORS == MANY_SHADES; /* a terminal with more has no cube */
    int nearest = 0, least = INT_MAX;
    for (int shade = many ? FIRST_CUBE_SHADE : 0; shade < (many ? MANY_SHADES : BASIC_SHADES); shade++) {
        int distance = 0;
        for (int primary = 0; primary < 3; primary++) {
            int gap = level_of(shade, primary) - (uint8_t)(color >> (16 - 8 * primary));
            distance += gap * gap;
        }
        if (shade == taken || distance >= least) continue;
        nearest = shade;
        least = distance;
    }
    return nearest;
}

static void put_shaded(int column, int row, wchar_t character, int ink, int paper)
{
    int pair = alloc_pair(ink, paper);
    color_set(0, &pair);
    mvaddnwstr(row, column, &character, 1);
}

/* Many fonts leave a seam around a half block, so a character of one shade is a space. */
void terminal_halves(int column, int row, int upper, int lower)
{
    const wchar_t upper_half = 0x2580;
    put_shaded(column, row, upper == lower ? L' ' : upper_half, upper, lower);
}

void terminal_shaded_dots(int column, int row, const grid_bitmap *dots, int32_t left, int32_t top, int ink, int paper)
{
    wchar_t character = braille_of(dots, left, top);
    put_shaded(column, row, character == BRAILLE_BLANK ? L' ' : character, ink, paper);
}
