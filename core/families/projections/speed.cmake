set_source_files_properties(families/projections/jacobi.cpp PROPERTIES COMPILE_OPTIONS -O2)
