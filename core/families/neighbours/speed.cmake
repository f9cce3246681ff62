set_source_files_properties(
  families/neighbours/neighbourhood.cpp families/neighbours/vote.cpp families/neighbours/fast/patch_search.cpp
  families/neighbours/fast/repeats.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")
