#pragma once

#include <cstdint>
#include <vector>

#include "base/formula.h"
#include "base/parameters.h"
#include "data/encoder.h"

namespace plainfit {

/// A network's inputs: the scaled ones, and then the squares, products and sines of them that `derived` asks for.
/// Those whose places are listed in `muted` are always 0.
class DerivedInputs {
 public:
  /// Throws a Problem if there would be too many.
  DerivedInputs(const Encoder& encoder, const Settings& settings, Index rowCount);

  [[nodiscard]] Index size() const { return inputs_.size(); }
  [[nodiscard]] bool isMuted(Index input) const { return inputs_[input].isMuted; }
  [[nodiscard]] Matrix of(const Matrix& features) const;
  [[nodiscard]] Formula name(Index input) const;

 private:
  enum class Kind : std::uint8_t { plain, product, sine };
  struct Derived {
    Kind kind;
    Index first;
    Index second = 0;
    bool isMuted = false;
  };

  const Encoder* encoder_;
  std::vector<Derived> inputs_;
};

}  // namespace plainfit
