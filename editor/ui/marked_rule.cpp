#include "editor/ui/marked_rule.h"

#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/render/text.h"
#include "engine/render/theme.h"
#include "engine/words/ghost_gallery.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace mw {
namespace {

QString paddedPill(const QString& text) {
    return QChar(QChar::Nbsp) + text + QChar(QChar::Nbsp);
}

QString verdictPill(bool holds) {
    return paddedPill(holds ? mw::tr("yes") : mw::tr("no"));
}

} // namespace

MarkedRule::MarkedRule(const QString& text) {
    append(text.simplified(), look::muted);
}

MarkedRule::MarkedRule(const Thought& thought, const QColor& color) {
    if (thought.wakesWithin > 0)
        append(mw::tr("wakes within %1").arg(thought.wakesWithin) + (thought.aim ? mw::tr(", then: ") : QString()),
               look::text);
    if (!thought.aim)
        return;
    if (!thought.aim->rule.empty())
        markUp(*thought.aim, color);
    else
        append(mw::tr("patrols %1 stops, next [%2, %3]")
                   .arg(thought.patrol.size())
                   .arg(thought.aim->target.x)
                   .arg(thought.aim->target.y),
               look::text);
}

MarkedRule MarkedRule::longestOf(const std::string& rule) {
    const QString text = QString::fromStdString(rule);
    return MarkedRule(text + (QStringLiteral(" _") + verdictPill(true).trimmed() + '_').repeated(text.count(u"if")) +
                      QStringLiteral("__"));
}

void MarkedRule::markUp(const Aim& aim, const QColor& color) {
    std::size_t done = 0;
    const auto takeUpTo = [&](std::size_t end) {
        const std::size_t begin = std::exchange(done, end);
        QString part = QString::fromStdString(aim.rule.substr(begin, end - begin));
        std::ranges::replace_if(part, [](QChar sign) { return sign.isSpace(); }, QChar(' '));
        return part;
    };
    // The tests that were made all stand before the branch that they led to, in the order of making.
    for (const auto& test : aim.working.tests) {
        append(takeUpTo(test.span.begin), look::muted);
        append(takeUpTo(test.span.end) + ' ', look::text);
        const QColor verdict = test.holds ? look::success : look::error;
        append(verdictPill(test.holds), verdict, withAlpha(verdict, 0.2));
    }
    append(takeUpTo(aim.working.branch.begin), look::muted);
    m_branch = takeUpTo(aim.working.branch.end);
    // A rule without a choice has nothing to pick out.
    if (aim.working.tests.empty())
        append(m_branch, look::text);
    else
        append(paddedPill(m_branch), qGray(color.rgb()) > 96 ? look::desk : look::text, color);
    append(takeUpTo(aim.rule.size()), look::muted);
}

void MarkedRule::append(const QString& text, const QColor& ink, const QBrush& ground) {
    QTextCharFormat format;
    format.setForeground(ink);
    format.setBackground(ground);
    m_formats.push_back({static_cast<int>(m_text.size()), static_cast<int>(text.size()), format});
    m_text += text;
}

QSizeF MarkedRule::layOut(QTextLayout& layout, qreal width) const {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    layout.setTextOption(option);
    layout.setFormats(m_formats);
    layout.beginLayout();
    QSizeF size(0, 0);
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + line.height() + 2};
    }
    layout.endLayout();
    return size;
}

QSizeF MarkedRule::sizeWithin(qreal width, const QFont& font) const {
    QTextLayout layout(m_text, font);
    return layOut(layout, width);
}

void MarkedRule::paint(QPainter& painter, QPointF topLeft, qreal width) const {
    QTextLayout layout(m_text, painter.font());
    layOut(layout, width);
    layout.draw(&painter, topLeft);
}

QString shownGhostName(const GhostSpec& ghost) {
    const QString shown = isolatedLine(ghost.name);
    return shown.isEmpty() ? roleOf(ghost) : shown;
}

} // namespace mw
