#include "editor/analysis/bot_charts.h"

#include "editor/ui/look.h"
#include "editor/ui/marked_rule.h"
#include "engine/render/theme.h"
#include "engine/words/bot_words.h"

#include <QHelpEvent>
#include <QLocale>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace mw {
namespace {

constexpr int tableMargin = 8;
constexpr int gaugeHeight = 5;
constexpr auto leftMiddle = Qt::AlignLeft | Qt::AlignVCenter;
constexpr auto rightMiddle = Qt::AlignRight | Qt::AlignVCenter;

/// A cell with a gauge has its words above it.
QRectF wordsIn(const QRectF& box) {
    return box.adjusted(0, 2, 0, -gaugeHeight - 6);
}

QRectF gaugeIn(const QRectF& box, double from = 0, double to = 1) {
    return {box.left() + box.width() * from, box.bottom() - gaugeHeight - 5, box.width() * (to - from), gaugeHeight};
}

} // namespace

QColor skillColor(Skill skill) {
    constexpr std::array colors{look::success, look::accent, QColor(0x7f, 0xa8, 0xff)};
    return colors[ordinal(skill)];
}

BotTable::BotTable() {
    setObjectName("botTable");
    setAccessibleName(tr("The bots' results"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setMinimumWidth(350);
    showResults(nullptr, {}, false, {});
}

void BotTable::showResults(const BotSurvey* survey, const std::vector<GhostSpec>& ghosts, bool isOutdated,
                           const PeopleResults& people) {
    m_isOutdated = isOutdated;
    if (!isOutdated)
        m_ghosts = ghosts;
    m_rows.clear();
    for (const Skill skill : allSkills)
        m_rows.push_back({skillName(skill), tr("The %1").arg(botName(skill)), skillColor(skill),
                          survey != nullptr ? survey->tallies[ordinal(skill)] : Tally()});
    if (people.current.games > 0)
        m_rows.push_back({tr("People"), tr("The group of people"), peopleColor, people.current});
    if (people.older.games > 0)
        m_rows.push_back({tr("Older"), tr("The group that played an older version"), look::muted, people.older});
    QStringList sentences;
    for (const Row& row : m_rows)
        sentences << describe(row);
    updateGeometry();
    setAccessibleDescription(sentences.join('\n'));
    update();
}

std::vector<BotTable::Killer> BotTable::killersOf(const Tally& tally) const {
    static const Theme theme = defaultTheme();
    std::vector<Killer> killers;
    for (std::size_t place = 0; place < std::min(m_ghosts.size(), tally.kills.size()); ++place) {
        if (tally.kills[place] == 0)
            continue;
        const GhostSpec& ghost = m_ghosts[place];
        QString name = shownGhostName(ghost);
        if (std::ranges::count(m_ghosts, name, shownGhostName) > 1)
            name += ' ' + QString::number(place + 1);
        killers.push_back({name, theme.ghostColor(ghost.personality, ghost.color),
                           static_cast<double>(tally.kills[place]) / tally.deaths});
    }
    if (tally.clockDeaths > 0)
        killers.push_back({tr("The clock"), look::muted, static_cast<double>(tally.clockDeaths) / tally.deaths});
    return killers;
}

QString BotTable::describe(const Row& row) const {
    const Tally& tally = row.tally;
    if (tally.games == 0)
        return tr("%1 has not played yet.").arg(row.who);
    QStringList lines{tr("%1 cleared %2 of %3 games.").arg(row.who).arg(tally.clears).arg(tally.games),
                      tr("Its true rate is %1, with 95% confidence.").arg(intervalText(tally)),
                      tr("On average it lost %L1 lives and scored %L2.")
                          .arg(tally.meanDeaths(), 0, 'f', 1)
                          .arg(qRound64(tally.meanScore()))};
    if (tally.timeouts > 0)
        lines << tr("The time cap stopped %1 of its games, which it did not lose.").arg(tally.timeouts);
    if (tally.clears > 0)
        lines << tr("A clear took %1.").arg(clearTimeText(tally));
    for (const Killer& killer : killersOf(tally))
        lines << tr("%1: %2 of its deaths").arg(killer.name, percentText(killer.share));
    return lines.join('\n');
}

int BotTable::rowHeight() const {
    return fontMetrics().height() + gaugeHeight + 11;
}

QSize BotTable::sizeHint() const {
    return {minimumWidth(), fontMetrics().height() + 6 + rowHeight() * static_cast<int>(m_rows.size())};
}

QRectF BotTable::boxOf(int row, Part part) const {
    constexpr std::array<std::pair<double, double>, 6> spans{
        {{0, 0.14}, {0.145, 0.4}, {0.39, 0.525}, {0.52, 0.655}, {0.655, 0.765}, {0.79, 1}}};
    const auto [from, to] = spans[ordinal(part)];
    const int across = width() - 2 * tableMargin;
    const int headings = fontMetrics().height() + 6;
    return QRectF(tableMargin + qRound(across * from), row < 0 ? 0 : headings + row * rowHeight(),
                  qRound(across * (to - from)), row < 0 ? headings : rowHeight());
}

bool BotTable::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        const QRect box = boxOf(row, Part::Bot).toRect().adjusted(0, 0, width(), 0);
        if (box.contains(help->pos()))
            QToolTip::showText(help->globalPos(), Qt::convertFromPlainText(describe(m_rows[row]), Qt::WhiteSpacePre),
                               this, box);
    }
    return true;
}

void BotTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintHeadings(painter);
    painter.setOpacity(m_isOutdated ? 0.35 : 1);
    for (int row = 0; row < std::ssize(m_rows); ++row)
        paintRow(painter, row);
}

void BotTable::paintHeadings(QPainter& painter) const {
    painter.setPen(look::muted);
    painter.drawText(boxOf(-1, Part::Bot), leftMiddle, tr("Player"));
    painter.drawText(boxOf(-1, Part::Clears), leftMiddle, tr("Clears"));
    painter.drawText(boxOf(-1, Part::Deaths), rightMiddle, tr("Deaths"));
    painter.drawText(boxOf(-1, Part::Score), rightMiddle, tr("Score"));
    painter.drawText(boxOf(-1, Part::Time), rightMiddle, tr("Time"));
    painter.drawText(boxOf(-1, Part::Killers), leftMiddle, tr("Caught by"));
}

void BotTable::paintRow(QPainter& painter, int row) const {
    const Tally& tally = m_rows[row].tally;
    const auto write = [&](Part part, const QString& text) {
        painter.drawText(boxOf(row, part), rightMiddle | Qt::TextDontClip, text);
    };
    painter.fillRect(QRectF(tableMargin, boxOf(row, Part::Bot).top(), width() - 2 * tableMargin, 1), look::frame);
    painter.setPen(m_rows[row].color);
    painter.drawText(boxOf(row, Part::Bot), leftMiddle, m_rows[row].name);
    for (const Part part : {Part::Clears, Part::Killers})
        painter.fillRect(gaugeIn(boxOf(row, part)), look::frame);
    if (tally.games == 0)
        return;
    painter.setPen(look::text);
    write(Part::Deaths, locale().toString(tally.meanDeaths(), 'f', 1));
    const qint64 score = qRound64(tally.meanScore());
    write(Part::Score, score < 100'000 ? locale().toString(score) : tr("%L1k").arg(score / 1000));
    write(Part::Time, clearTimeText(tally));
    paintClears(painter, boxOf(row, Part::Clears), m_rows[row]);
    paintKillers(painter, boxOf(row, Part::Killers), tally);
}

void BotTable::paintClears(QPainter& painter, const QRectF& box, const Row& row) const {
    const Tally& tally = row.tally;
    const Interval interval = tally.clearInterval();
    painter.fillRect(gaugeIn(box, 0, tally.clearRate()), withAlpha(row.color, 0.5));
    painter.fillRect(gaugeIn(box, 1 - tally.timeoutRate()), QBrush(look::muted, Qt::Dense4Pattern));
    painter.fillRect(gaugeIn(box, interval.low, interval.high).adjusted(0, -1, 0, 1), row.color);
    QFont strong = font();
    strong.setBold(true);
    painter.setFont(strong);
    painter.setPen(look::text);
    painter.drawText(wordsIn(box), leftMiddle, clearsText(tally));
    QFont small = font();
    small.setPixelSize(fontInfo().pixelSize() - 2);
    painter.setFont(small);
    painter.setPen(look::muted);
    if (tally.timeouts < tally.games)
        painter.drawText(wordsIn(box), rightMiddle, intervalText(tally));
    painter.setFont(font());
}

void BotTable::paintKillers(QPainter& painter, const QRectF& box, const Tally& tally) const {
    const std::vector<Killer> killers = killersOf(tally);
    double from = 0;
    for (const Killer& killer : killers) {
        painter.fillRect(gaugeIn(box, from, from + killer.share), killer.color);
        from += killer.share;
    }
    const QString worst = killers.empty() ? tr("Nobody") : std::ranges::max(killers, {}, &Killer::share).name;
    painter.setPen(killers.empty() ? look::muted : look::text);
    painter.drawText(wordsIn(box), leftMiddle, fontMetrics().elidedText(worst, Qt::ElideMiddle, qRound(box.width())));
}

namespace {

QPen penOf(Skill skill) {
    constexpr std::array styles{Qt::DotLine, Qt::SolidLine, Qt::DashLine};
    return {skillColor(skill), skill == Skill::Regular ? 2 : 1.5, styles[ordinal(skill)], Qt::FlatCap, Qt::RoundJoin};
}

} // namespace

DifficultyPlot::DifficultyPlot() : RoundChart(3) {
    setObjectName("difficultyPlot");
    setAccessibleName(tr("The bots' clear rates over the rounds"));
    setToolTip(tr("The lower a line, the harder it is. The shading is the 95% interval.\n"
                  "Click a round or a level to choose it."));
}

void DifficultyPlot::clear(const Analyst& analyst) {
    m_isOutdated = analyst.state() == Analyst::State::Outdated;
    m_lines = {};
    m_roundsWithErrors.clear();
    m_isOfLevels = analyst.whole() != nullptr;
}

void DifficultyPlot::showResults(const Analyst& analyst) {
    clear(analyst);
    const BotSurvey* full = analyst.current();
    int round = lastPresetRound;
    for (std::size_t index = 0; index < analyst.rounds().size(); ++index) {
        const auto& quick = analyst.rounds()[index];
        round = analyst.gameRoundOf(index);
        const bool isChosen = full != nullptr && full->round == quick->round && full->fingerprint == quick->fingerprint;
        add(isChosen && full->gamesPlayed() > quick->gamesPlayed() ? *full : *quick, round);
    }
    finish(round, analyst.chosenGameRound());
}

void DifficultyPlot::showLevels(const Analyst& analyst, Slot chosen) {
    clear(analyst);
    m_isOfLevels = true;
    int place = 0;
    for (const auto& survey : analyst.levels())
        add(*survey, ++place);
    finish(place, roundOf(chosen));
}

void DifficultyPlot::add(const BotSurvey& survey, int round) {
    if (survey.hasErrors)
        m_roundsWithErrors.push_back(round);
    for (const Skill skill : allSkills)
        if (const Tally& tally = survey.tallies[ordinal(skill)]; tally.games > 0)
            m_lines[ordinal(skill)].push_back({round, tally.clearRate(), tally.clearInterval()});
}

void DifficultyPlot::finish(int last, int chosen) {
    QStringList figures;
    for (const Point& point : m_lines[ordinal(Skill::Regular)])
        figures
            << (m_isOfLevels ? tr("level %1: %2") : tr("round %1: %2")).arg(point.round).arg(percentText(point.rate));
    setAccessibleDescription(tr("The regular bot, %1").arg(figures.join(", ")));
    setRounds(last, chosen);
}

void DifficultyPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintRateScale(painter);
    const QString title = m_isOfLevels ? tr("Clears by level") : tr("Clears by round");
    painter.drawText(8, fontMetrics().ascent() + 2, title);
    int x = fontMetrics().horizontalAdvance(title) + 24;
    for (const Skill skill : allSkills)
        if (!m_lines[ordinal(skill)].empty())
            x = paintLegendEntry(painter, x, penOf(skill), skillName(skill));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(m_isOutdated ? 0.35 : 1);
    for (const Skill skill : {Skill::Novice, Skill::Expert, Skill::Regular})
        paintLine(painter, skill);
    for (const int round : m_roundsWithErrors)
        namedIcon("error").paint(&painter, QRect(qRound(middleOf(round)) - 7, qRound(yOfRate(0.5)) - 7, 14, 14));
}

void DifficultyPlot::paintLine(QPainter& painter, Skill skill) const {
    QPolygonF line;
    QPolygonF band;
    for (const Point& point : m_lines[ordinal(skill)]) {
        const qreal x = middleOf(point.round);
        line << QPointF(x, yOfRate(point.rate));
        band.append({x, yOfRate(point.interval.high)});
        band.prepend({x, yOfRate(point.interval.low)});
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(skillColor(skill), 0.12));
    painter.drawPolygon(band);
    painter.setBrush(skillColor(skill));
    for (const QPointF point : line)
        painter.drawEllipse(point, 2, 2);
    painter.setPen(penOf(skill));
    painter.drawPolyline(line);
}

} // namespace mw
