file(GLOB layers families/deep/layers/*.cpp)
set_source_files_properties(
  ${layers} families/deep/fast/floats.cpp families/deep/network.cpp families/deep/adam.cpp families/deep/cnn/pictures.cpp
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-math-errno")
