#pragma once

#include "engine/io/parsed_level.h"
#include "engine/level/result.h"

#include <QByteArray>

namespace mw {

/// A level file's bytes together with the level that they read as. It is a value: each edit gives a new one.
class LevelText {
public:
    static Result<LevelText, FileError> read(const QByteArray& text);
    /// The level, freshly written. Fails only if it passes a limit of the format.
    static Result<LevelText, FileError> of(const Level& level);

    const QByteArray& text() const { return m_text; }
    const Level& level() const { return m_parsed.level; }
    const ParsedLevel& parsed() const { return m_parsed; }
    std::vector<Problem> problems() const { return m_parsed.problems(); }
    TextPlace placeOf(const Problem& problem) const { return m_parsed.map.placeOf(problem); }

    /// Rewrites only the rows and entries that differ. Comments, unknown keys, line endings and indents stay.
    /// A change of tiles alone parses no YAML. Fails if the result would not read back as `level`.
    Result<LevelText, FileError> withLevel(const Level& level) const;
    /// As read(), but parses no YAML if only tiles differ. For undo, redo and typing.
    Result<LevelText, FileError> withText(const QByteArray& text) const;

private:
    LevelText(QByteArray text, ParsedLevel parsed) : m_text(std::move(text)), m_parsed(std::move(parsed)) {}

    QByteArray m_text;
    ParsedLevel m_parsed;
};

} // namespace mw
