set_source_files_properties(
  families/clusters/agglomeration.cpp families/clusters/fast/grouping.cpp families/clusters/fast/radius_search.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")
