#include "frame.h"

#include "caption.h"
#include "font.h"

#include <string.h>

/* Colors are 0xRRGGBB. */
enum {
    NIGHT = 0x070914,
    DUSK = 0x2A1E52,
    WALL = 0x4A5BC4,
    GAP = 0x5CF2D6,
    TRAIL = 0xFFD93B,
    CRASH = 0xFF4D5E,
    WHITE = 0xFFFFFF,
    MUTED = 0x8891C2
};

/* Opacities. */
enum { FAINT = 40, HALF = 128, DENSE = 224, OPAQUE = 255 };

enum { WALL_THICKNESS = 3, LINE_HEIGHT = 11, PANEL_WIDTH = 236, PANEL_PADDING = 8, TITLE_LEVEL = 14 };

/* All positions from here on are the field's. */
static void blend(frame_buffer *frame, int x, int y, int color, int opacity)
{
    x += FIELD_LEFT;
    y += FIELD_TOP;
    if (x < 0 || y < 0 || x >= FRAME_WIDTH || y >= FRAME_HEIGHT) return;
    uint8_t *pixel = frame->pixels[y][x];
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)(((color >> (16 - 8 * i) & 0xFF) * opacity + pixel[i] * (OPAQUE - opacity)) / OPAQUE);
}

static void fill(frame_buffer *frame, int left, int top, int width, int height, int color, int opacity)
{
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++) blend(frame, x, y, color, opacity);
}

static int text_width(const char *text, int scale)
{
    return ((int)strlen(text) * GLYPH_ADVANCE - 1) * scale;
}

static void draw_text(frame_buffer *frame, int left, int top, const char *text, int scale, int color)
{
    for (; *text; text++, left += GLYPH_ADVANCE * scale)
        for (int y = 0; y < GLYPH_HEIGHT; y++)
            for (int x = 0; x < GLYPH_WIDTH; x++)
                if (font_pixel(*text, x, y))
                    fill(frame, left + x * scale, top + y * scale, scale, scale, color, OPAQUE);
}

static void draw_centered(frame_buffer *frame, int top, const char *text, int scale, int color)
{
    draw_text(frame, (FIELD_WIDTH - text_width(text, scale)) / 2, top, text, scale, color);
}

static void draw_field(frame_buffer *frame, uint32_t clock)
{
    enum { PULSE_TICKS = 64, GLOW_WIDTH = 16 };
    memset(frame, OPAQUE, sizeof *frame);
    fill(frame, -FIELD_LEFT, -FIELD_TOP, FRAME_WIDTH, FRAME_HEIGHT, NIGHT, OPAQUE);
    for (int y = 1; y < FIELD_HEIGHT; y++) fill(frame, 0, y, FIELD_WIDTH, 1, DUSK, HALF / 2 + y * 3 / 4);
    fill(frame, 0, 1 - WALL_THICKNESS, FIELD_WIDTH + WALL_THICKNESS, WALL_THICKNESS, WALL, OPAQUE);
    fill(frame, 0, FIELD_HEIGHT, FIELD_WIDTH + WALL_THICKNESS, WALL_THICKNESS, WALL, OPAQUE);
    fill(frame, FIELD_WIDTH, 0, WALL_THICKNESS, GAP_TOP, WALL, OPAQUE);
    fill(frame, FIELD_WIDTH, GAP_BOTTOM + 1, WALL_THICKNESS, FIELD_HEIGHT - GAP_BOTTOM, WALL, OPAQUE);
    int phase = (int)(clock % PULSE_TICKS);
    int glow = HALF + 2 * (phase < PULSE_TICKS / 2 ? phase : PULSE_TICKS - phase);
    for (int i = 0; i < GLOW_WIDTH; i++)
        fill(frame, FIELD_WIDTH + WALL_THICKNESS - 1 - i, GAP_TOP, 1, GAP_BOTTOM - GAP_TOP + 1, GAP,
             glow * (GLOW_WIDTH - i) * (GLOW_WIDTH - i) / (GLOW_WIDTH * GLOW_WIDTH));
}

/* Draws exactly the cells that the player can hit, shaded as if lit from the upper left. */
static void draw_obstacles(frame_buffer *frame, const level_map *map)
{
    static const struct {
        int light, body, shade;
    } colors[] = {[OBSTACLE_STAR] = {WHITE, 0xDDE6FF, 0x9AA8E0}, [OBSTACLE_TREE] = {0x8BF08A, 0x36B85C, 0x1C7A48}};
    for (obstacle_kind kind = 0; kind < OBSTACLE_KINDS; kind++) {
        grid_bitmap mask = level_mask(map, kind);
        for (grid_cell cell = {0, 0}; grid_bitmap_find(&mask, &cell); cell.x++) {
            int x = (int)cell.x, y = (int)cell.y;
            int color = grid_bitmap_get(&mask, x + 1, y + 1) ? colors[kind].body : colors[kind].shade;
            blend(frame, x, y, grid_bitmap_get(&mask, x - 1, y - 1) ? color : colors[kind].light, OPAQUE);
        }
    }
}

static void draw_trail(frame_buffer *frame, const play_state *play)
{
    const game_state *game = &play->game;
    for (int x = 0; x <= game->x; x++) {
        int fading = OPAQUE - (game->x - x);
        fill(frame, x, play->trail[x] - 1, 1, 3, TRAIL, FAINT);
        blend(frame, x, play->trail[x], TRAIL, fading > HALF + FAINT ? fading : HALF + FAINT);
    }
    /* The halo closes in while the line waits to start. */
    int radius = 2 + (play->phase == PHASE_OVER ? 0 : play->wait / 4);
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (x * x + y * y <= radius * radius + 1) blend(frame, game->x + x, game->y + y, TRAIL, 2 * FAINT);
    blend(frame, game->x, game->y, WHITE, OPAQUE);
}

/* Draws a crash as an asterisk that stays, and sparks that fly out and fade. */
static void draw_crash(frame_buffer *frame, const play_state *play)
{
    enum { ARM_START = 2, ARM_END = 6 };
    int flown = ARM_END + WAIT_TICKS - play->wait;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            for (int i = ARM_START; i <= (dx && dy ? ARM_END - 2 : ARM_END); i++)
                blend(frame, play->game.x + dx * i, play->game.y + dy * i, CRASH, OPAQUE);
            int reach = dx && dy ? flown * 2 / 3 : flown;
            fill(frame, play->game.x + dx * reach, play->game.y + dy * reach, 2, 2, TRAIL,
                 OPAQUE * play->wait / WAIT_TICKS);
        }
    }
}

static void draw_panel(frame_buffer *frame, const caption *text, bool title)
{
    int scale = title ? 4 : 2;
    int height = GLYPH_HEIGHT * scale + CAPTION_LINES * LINE_HEIGHT + 3 * PANEL_PADDING - 3;
    int center = text->low ? FIELD_HEIGHT * 3 / 4 : FIELD_HEIGHT / 4;
    int top = (title ? FIELD_HEIGHT / 2 : center) - height / 2;
    int left = (FIELD_WIDTH - PANEL_WIDTH) / 2;
    fill(frame, left - 1, top - 1, PANEL_WIDTH + 2, height + 2, WALL, DENSE);
    fill(frame, left, top, PANEL_WIDTH, height, NIGHT, DENSE);
    top += PANEL_PADDING;
    draw_centered(frame, top + scale / 2, text->heading, scale, CRASH);
    draw_centered(frame, top, text->heading, scale, TRAIL);
    top += GLYPH_HEIGHT * scale + PANEL_PADDING;
    for (int i = 0; i < CAPTION_LINES; i++)
        draw_centered(frame, top + i * LINE_HEIGHT, text->lines[i], 1, i == CAPTION_LINES - 1 ? GAP : WHITE);
}

static void draw_status(frame_buffer *frame, caption *text)
{
    enum { ABOVE = -14, BELOW = FIELD_HEIGHT + 8, RIGHT = FIELD_WIDTH + WALL_THICKNESS, LONGEST_RECORD = 28 };
    text->record[LONGEST_RECORD] = '\0';
    draw_text(frame, 0, ABOVE, text->level, 1, TRAIL);
    draw_text(frame, RIGHT - text_width(text->record, 1), ABOVE, text->record, 1, WHITE);
    draw_text(frame, 0, BELOW, text->seed, 1, MUTED);
    draw_text(frame, RIGHT - text_width(text->keys, 1), BELOW, text->keys, 1, MUTED);
}

void frame_draw(frame_buffer *frame, const play_state *play)
{
    caption text = caption_of(play, "Hold Space or the mouse to climb");
    draw_field(frame, play->clock);
    if (play->phase == PHASE_TITLE) {
        level_map backdrop;
        level_generate(&backdrop, play->seed, TITLE_LEVEL);
        draw_obstacles(frame, &backdrop);
    } else {
        draw_obstacles(frame, &play->map);
        draw_trail(frame, play);
    }
    if (play->game.crash) draw_crash(frame, play);
    if (text.heading) draw_panel(frame, &text, play->phase == PHASE_TITLE);
    draw_status(frame, &text);
}
