set_source_files_properties(
  families/trees/fast/splitter.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")
