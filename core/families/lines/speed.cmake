set_source_files_properties(
  families/lines/descent.cpp families/lines/error_surface.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")
