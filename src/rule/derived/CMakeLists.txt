target_sources(grid PRIVATE file_name.c generations.c history.c investigator.c parse.c vicinity.c)
