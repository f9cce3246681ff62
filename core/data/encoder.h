#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/message.h"
#include "data/spreads.h"
#include "data/table.h"

namespace plainfit {

enum class Scaling : std::uint8_t { none, range, standard };

/// One number that a model sees: (value − offset) / spread.
struct Input {
  const Column* column = nullptr;
  Index feature = 0;
  /// Set for a nominal feature, which has an input for each label: 1 where the row has that label, else 0.
  std::optional<double> label;
  double offset = 0;
  double spread = 1;
  /// Its place among all inputs, counting those that were left out.
  Index place = 0;
  /// Set for a picture, which has an input for each pixel: its grey, from 0 to 1.
  std::optional<Index> pixel;

  [[nodiscard]] double unscaled(Numbers features) const {
    if (pixel) return column->images.grey(features[feature], *pixel);
    return label ? static_cast<double>(features[feature] == *label) : features[feature];
  }
  [[nodiscard]] double scaled(Numbers features) const { return (unscaled(features) - offset) / spread; }
  [[nodiscard]] bool isScaled() const { return offset != 0 || spread != 1; }
  /// The input's name, and one of its unscaled values, as messages' arguments.
  [[nodiscard]] Value ref() const noexcept;
  [[nodiscard]] Value told(double value) const noexcept;
};

/// Turns a row's features into a model's inputs. An ordinal label counts as its rank, one-hot inputs and pixels are not
/// scaled, and text and what is constant in the training rows are left out.
class Encoder {
 public:
  Encoder() = default;
  /// Fits to the training rows alone, so that nothing of the other rows reaches the model.
  Encoder(std::span<const Column> columns, const Matrix& training, std::span<const Spread> spreads, Scaling scaling);

  [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
  [[nodiscard]] Index size() const { return inputs_.size(); }
  /// How many inputs there would be if none were left out: the length of a reported list of weights.
  [[nodiscard]] Index placeCount() const { return placeCount_; }
  /// A row's features, unscaled, with a number for each of those places.
  [[nodiscard]] std::vector<double> placesOf(Numbers features) const;
  [[nodiscard]] Scaling scaling() const { return scaling_; }
  [[nodiscard]] bool isScaled() const;
  [[nodiscard]] const std::vector<Message>& notices() const { return notices_; }

  [[nodiscard]] Matrix encode(const Matrix& features) const { return encode(features, 0, features.rows()); }
  /// So many rows, from the first on.
  [[nodiscard]] Matrix encode(const Matrix& features, Index first, Index count) const;
  [[nodiscard]] std::vector<double> encode(Numbers features) const;

 private:
  /// Inputs that are encoded together: one feature's labels or pixels, or neighbouring features' numbers.
  struct Run {
    Index first = 0;
    Index count = 0;
    /// For a label that has no input, the number of all inputs.
    std::vector<Index> inputOfLabel;
  };

  void findRuns();
  /// `inputs` comes in as zeros.
  void encodeRun(const Run& run, Numbers features, std::span<double> inputs) const;
  void addFeature(const Input& whole, const Matrix& training, bool isConstant);

  std::span<const Column> columns_;
  Scaling scaling_ = Scaling::none;
  std::vector<Input> inputs_;
  std::vector<Run> runs_;
  /// The inputs' own, side by side.
  std::vector<double> offsets_;
  std::vector<double> spreads_;
  Index placeCount_ = 0;
  std::vector<Message> notices_;
};

}  // namespace plainfit
