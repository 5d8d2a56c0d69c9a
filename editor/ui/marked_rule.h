#pragma once

#include "engine/render/lens_painter.h"

#include <QTextLayout>

namespace mw {

/// A ghost's rule as the lens and the probe write it: a yes or no after each test that was made, and the branch that
/// applies lit in the ghost's color.
class MarkedRule {
public:
    /// A remark, or a rule that is not in force.
    explicit MarkedRule(const QString& text);
    /// A patrol and a sleep are put in words. Empty if the ghost thinks nothing.
    MarkedRule(const Thought& thought, const QColor& color);

    /// As long as this rule can get, whichever of its tests are made.
    static MarkedRule longestOf(const std::string& rule);

    const QString& text() const { return m_text; }
    /// The part of text() that is lit.
    QString branch() const { return m_branch; }

    QSizeF sizeWithin(qreal width, const QFont& font) const;
    /// In the painter's font.
    void paint(QPainter& painter, QPointF topLeft, qreal width) const;

    bool operator==(const MarkedRule&) const = default;

private:
    void markUp(const Aim& aim, const QColor& color);
    void append(const QString& text, const QColor& ink, const QBrush& ground = {});
    QSizeF layOut(QTextLayout& layout, qreal width) const;

    QString m_text;
    QString m_branch;
    QList<QTextLayout::FormatRange> m_formats;
};

/// The name that its designer gave a ghost, ready to show, or else what it does.
QString shownGhostName(const GhostSpec& ghost);

} // namespace mw
