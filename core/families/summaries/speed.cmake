set_source_files_properties(
  families/summaries/correlation.cpp families/summaries/number_summary.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")
