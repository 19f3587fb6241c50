target_sources(grid PRIVATE advance.c cells.c cover.c general.c seams.c store.c validate.c wake.c window.c)
