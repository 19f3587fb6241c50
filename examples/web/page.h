/* What passes between the C code and the page. page/program.js is the other side. */
#ifndef GRID_WEB_PAGE_H
#define GRID_WEB_PAGE_H

#include <stddef.h>

#define PAGE_EXPORT __attribute__((visibility("default")))
#ifdef __wasm__
#define PAGE_IMPORT(name) __attribute__((import_module("page"), import_name(name)))
#else
#define PAGE_IMPORT(name)
#endif

/* A pointer's position comes with one of these, in the canvas's pixels. */
typedef enum pointer_phase { POINTER_HOVER, POINTER_PRESS, POINTER_DRAG } pointer_phase;

/* Sets the text of the element `id`, or its value if it is a field. */
PAGE_IMPORT("show") void page_show(const char *id, const char *text);

/* Puts RGBA pixels on the canvas `id`. */
PAGE_IMPORT("paint") void page_paint(const char *id, const void *pixels, int width, int height);

/* Adds to the bytes that the page is collecting, such as a file to save. */
PAGE_IMPORT("emit") void page_emit(const void *bytes, size_t size);

/* Milliseconds since some fixed time. */
PAGE_IMPORT("now") double page_now(void);

__attribute__((format(printf, 2, 3))) void page_print(const char *id, const char *format, ...);

#endif
