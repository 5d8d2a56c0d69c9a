#include "app/play/hud.h"

#include "engine/io/translate.h"
#include "engine/render/sprites.h"
#include "engine/render/user_text.h"

#include <QLocale>

namespace mw {
namespace {

constexpr int statHeight = 56;
constexpr int sideWidth = 210;
constexpr int footHeight = 34;
/// Small print stops shrinking with the window here.
constexpr qreal leastPrintScale = 1;
constexpr int hudMargin = 14;

/// A small caption, with the rest of `box` returned for its value.
QRectF drawCaption(QPainter& painter, const QRectF& box, const QString& caption, Qt::Alignment side, qreal scale,
                   const QColor& color = look::muted) {
    painter.setFont(plateFont(11 * std::max(scale, leastPrintScale), QFont::DemiBold, 1.5 * scale));
    painter.setPen(color);
    painter.drawText(box.adjusted(0, 5 * scale, 0, 0), static_cast<int>(side | Qt::AlignTop), caption.toUpper());
    return box.adjusted(0, 18 * scale, 0, -4 * scale);
}

void drawStat(QPainter& painter, const QRectF& box, const QString& caption, Score value, const QColor& color,
              Qt::Alignment side, qreal scale) {
    const QRectF rest = drawCaption(painter, box, caption, side, scale);
    painter.setFont(plateFont(24 * scale, QFont::Bold));
    painter.setPen(color);
    painter.drawText(rest, static_cast<int>(side | Qt::AlignVCenter), QLocale().toString(qlonglong{value}));
}

/// Two stats share a plate: one over the other beside the maze, side by side above it.
std::array<QRectF, 2> halvesOf(const QRectF& box, bool stacked) {
    const QRectF first(box.topLeft(),
                       stacked ? QSizeF(box.width(), box.height() / 2) : QSizeF(box.width() / 2, box.height()));
    return {first, first.translated(box.bottomRight() - first.bottomRight())};
}

void drawLives(QPainter& painter, const QRectF& box, const LifeFacts& facts, qreal scale) {
    const QRectF rest = facts.justEarnedLife
                            ? drawCaption(painter, box, tr("Extra life"), Qt::AlignRight, scale, look::accent)
                            : drawCaption(painter, box, tr("Lives"), Qt::AlignRight, scale);
    const qreal pitch = 33 * scale;
    const bool counted = facts.lives > std::min(5, static_cast<int>(rest.width() / pitch));
    QRectF icon(0, 0, 34 * scale, 34 * scale);
    icon.moveCenter({rest.right() - pitch / 2, rest.center().y()});
    for (int life = 0; life < (counted ? 1 : facts.lives); ++life, icon.translate(-pitch, 0))
        drawSprite(painter, icon, PlayerSprite{Direction::Left}, facts.theme);
    if (counted) {
        painter.setFont(plateFont(20 * scale, QFont::Bold));
        painter.setPen(look::text);
        painter.drawText(rest.adjusted(0, 0, -pitch - 4 * scale, 0), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 ×").arg(facts.lives));
    }
}

/// The round's number, with its fruit on the inner side.
void drawRound(QPainter& painter, const QRectF& box, const LifeFacts& facts, Qt::Alignment side, qreal scale) {
    drawStat(painter, box, tr("Round"), facts.round, look::text, side, scale);
    const qreal reach = painter.fontMetrics().horizontalAdvance(QLocale().toString(facts.round)) + 20 * scale;
    QRectF icon(0, 0, 34 * scale, 34 * scale);
    icon.moveCenter({side == Qt::AlignLeft ? box.left() + reach : box.right() - reach, box.center().y() + 7 * scale});
    drawSprite(painter, icon, FruitSprite::ofRound(facts.round), facts.theme);
}

void useHintStyle(QPainter& painter, qreal scale) {
    painter.setPen(mixed(look::muted, look::text, 0.5));
    painter.setFont(plateFont(13 * std::max(scale, leastPrintScale)));
}

void drawAboutBeside(QPainter& painter, const QRectF& whole, const AboutFacts& facts, qreal scale) {
    QRectF box = whole;
    QRectF used;
    useHintStyle(painter, scale);
    painter.drawText(box, Qt::AlignBottom | Qt::TextWordWrap, facts.hints, &used);
    box.setBottom(used.top() - hudMargin);
    painter.setPen(look::text);
    painter.setFont(plateFont(20 * scale, QFont::Bold));
    painter.drawText(box, Qt::TextWordWrap, isolated(facts.name), &used);
    painter.setPen(look::muted);
    painter.setFont(plateFont(14 * std::max(scale, leastPrintScale)));
    painter.drawText(box.adjusted(0, used.height() + 8 * scale, 0, 0), Qt::TextWordWrap, isolated(facts.notes));
}

void drawAboutBelow(QPainter& painter, const QRectF& box, const AboutFacts& facts, qreal scale) {
    useHintStyle(painter, scale);
    // The hints come first: they take a second line if they must, and the name gets the room that is left.
    const QString gap = QStringLiteral("   ·   ");
    QString line = QString(facts.hints).replace(' ', QChar::Nbsp).replace('\n', gap);
    const QFontMetrics metrics = painter.fontMetrics();
    const QString name = metrics.elidedText(isolated(facts.name.simplified()), Qt::ElideRight,
                                            qRound(box.width()) - metrics.horizontalAdvance(gap + line) - 2);
    if (name.size() > 1)
        line.prepend(line.isEmpty() ? name : name + gap);
    painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, line);
}

int footHeightAt(qreal scale) {
    return qRound(footHeight * std::max(scale, leastPrintScale));
}

} // namespace

HudLayout HudLayout::of(const QRect& view, QSize tiles) {
    HudLayout layout;
    layout.scale = std::clamp(std::min(view.height(), view.width()) / 720.0, 0.8, 3.0);
    const auto scaled = [&](int length) { return qRound(length * layout.scale); };
    const int side = scaled(sideWidth + 3 * hudMargin);
    const QRect between = view.adjusted(side, hudMargin, -side, -hudMargin);
    const QRect under = view.adjusted(hudMargin, scaled(statHeight), -hudMargin, -footHeightAt(layout.scale));
    layout.beside = between.isValid() && tiles.scaled(between.size(), Qt::KeepAspectRatio).width() >=
                                             tiles.scaled(under.size(), Qt::KeepAspectRatio).width();
    layout.maze = layout.beside ? between : under;
    return layout;
}

HudLayout HudLayout::around(const QRect& shownMaze) const {
    const auto scaled = [&](int length) { return qRound(length * scale); };
    HudLayout layout = *this;
    if (beside) {
        const QSize pair(scaled(sideWidth), scaled(2 * statHeight + hudMargin));
        layout.score = {QPoint(shownMaze.left() - scaled(2 * hudMargin) - pair.width(), shownMaze.top()), pair};
        layout.lives = layout.score.translated(0, pair.height());
        layout.about = {shownMaze.right() + scaled(2 * hudMargin), shownMaze.top() + scaled(4), pair.width(),
                        shownMaze.height() - scaled(8)};
    } else {
        QRect bar(0, shownMaze.top() - scaled(statHeight), std::clamp(scaled(560), shownMaze.width(), maze.width()),
                  scaled(statHeight));
        bar.moveLeft(maze.left() + (maze.width() - bar.width()) / 2);
        layout.score = bar.adjusted(scaled(6), 0, -bar.width() * 2 / 5, 0);
        layout.lives = bar.adjusted(bar.width() * 3 / 5, 0, -scaled(6), 0);
        layout.about = {maze.left(), shownMaze.bottom() + 1, maze.width(), footHeightAt(scale)};
    }
    return layout;
}

QRegion Hud::show(const HudLayout& layout, qreal pixelRatio, const ScoreFacts& score, const LifeFacts& lives,
                  const AboutFacts& about) {
    const qreal scale = layout.scale;
    QRegion dirty = m_score.show(
        score, layout.score, pixelRatio, [&](QPainter& painter, const QRectF& box, const ScoreFacts& facts) {
            const auto [first, second] = halvesOf(box, layout.beside);
            const Qt::Alignment side = layout.beside ? Qt::AlignRight : Qt::AlignLeft;
            drawStat(painter, first, facts.isUnranked ? mw::tr("Unranked") : mw::tr("Score"), facts.score, look::accent,
                     side, scale);
            drawStat(painter, second, mw::tr("Best"), facts.isUnranked ? facts.best : std::max(facts.best, facts.score),
                     look::text, side, scale);
        });
    dirty += m_lives.show(lives, layout.lives, pixelRatio,
                          [&](QPainter& painter, const QRectF& box, const LifeFacts& facts) {
                              const auto [first, second] = halvesOf(box, layout.beside);
                              drawRound(painter, first, facts, layout.beside ? Qt::AlignRight : Qt::AlignLeft, scale);
                              drawLives(painter, second, facts, scale);
                          });
    return dirty + m_about.show(about, layout.about, pixelRatio,
                                [&](QPainter& painter, const QRectF& box, const AboutFacts& facts) {
                                    (layout.beside ? drawAboutBeside : drawAboutBelow)(painter, box, facts, scale);
                                });
}

QRegion Hud::hide() {
    return m_score.hide() + m_lives.hide() + m_about.hide();
}

void Hud::paint(QPainter& painter, const QRegion& exposed) const {
    m_score.paint(painter, exposed);
    m_lives.paint(painter, exposed);
    m_about.paint(painter, exposed);
}

} // namespace mw
