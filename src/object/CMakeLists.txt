target_sources(grid PRIVATE
    apgcode.c bisect.c board.c bounded.c cell_list.c census.c cycle.c dish.c inventory.c names.c observer.c plane.c
    recurrence.c recycler.c separate.c shape.c soup_fast.c soup_general.c survey.c tallies.c work.c)
grid_add_vector_template(object/dish_template.h)
