set_source_files_properties(
  families/clusters/agglomeration.cpp families/clusters/fast/grouping.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")
