set_source_files_properties(families/bayes/bells.cpp PROPERTIES COMPILE_OPTIONS -O2)
