#pragma once

#include "engine/formats/yaml/scan.h"

#include <optional>

namespace mw {

/// What was known when yaml-cpp gave up.
struct SyntaxError {
    Offset at = 0;
    std::string message;
    std::optional<Offset> openBracket;
};

/// Names the usual slip behind a syntax error, and where it was made.
ReadFault explainSyntaxError(std::string_view text, const SyntaxError& error);

/// Whether a line, without its indent, is mostly tile glyphs. Those of pieces do not count: any text has them.
bool looksLikeMazeRow(std::string_view line);

/// A ghost's unquoted rule on this line that goes on after a leading [x, y], or that has one further on in brackets.
std::optional<Offset> ruleWithBrackets(std::string_view text, Offset at, bool isInBrackets);

ReadFault outdentedRowFault(Offset at);
ReadFault unquotedHashFault(Offset at);
ReadFault unquotedRuleFault(Offset at);

} // namespace mw
