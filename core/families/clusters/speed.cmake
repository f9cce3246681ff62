set_source_files_properties(
  families/clusters/fast/grouping.cpp families/clusters/fast/radius_search.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")
set_source_files_properties(families/clusters/agglomeration.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-math-errno")
