#pragma once

#include <memory>

#include "model/model.h"

namespace plainfit::deep {

// A convolutional network that tells pictures apart. It is trained as training.h says, on moved copies (pictures.h).
//
// Prediction: the softmax of the last layer's scores. Of classes that tie, the first wins.
// What mattered: each pixel's grey times the slope, along that grey, of the predicted class's score less the mean
// score.
std::unique_ptr<Model> createCnn(const Task& task);

}  // namespace plainfit::deep
