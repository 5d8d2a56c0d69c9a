#pragma once

#include <QSyntaxHighlighter>

namespace mw {

/// Colors keys, values and comments. In a block of text, such as the maze, `#` is a wall and not a comment.
class YamlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;

private:
    void highlightMazeRow(const QString& row);
    void highlightEntry(const QString& line);
};

} // namespace mw
