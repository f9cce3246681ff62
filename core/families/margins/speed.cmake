set_source_files_properties(
  families/margins/kernel.cpp families/margins/smo.cpp
  PROPERTIES COMPILE_OPTIONS -O2)
