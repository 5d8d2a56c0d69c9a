#include "editor/page/features.h"

#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "engine/bots/habits.h"
#include "engine/bots/tally.h"
#include "engine/formats/translate.h"
#include "engine/words/bot_words.h"

#include <QActionGroup>
#include <QColor>
#include <QComboBox>
#include <QImage>
#include <QLabel>
#include <QLocale>
#include <QPainter>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace mw {
namespace {

QString heatName(Heat heat) {
    return std::array{mw::tr("Deaths"), mw::tr("Ghost traffic"), mw::tr("Last dots")}[ordinal(heat)];
}

QString heatHelp(Heat heat) {
    return std::array{mw::tr("Shows on the maze where the bot lost its lives."),
                      mw::tr("Shows on the maze where the ghosts spent their time."),
                      mw::tr("Shows on the maze which dots the bot left till last, or never ate.")}[ordinal(heat)];
}

using HeatCounts = std::vector<std::int64_t>;

constexpr int heatShades = 64;

/// Premultiplied. Each is brighter than the last, so that the order does not depend on telling hues apart.
const std::array<QRgb, heatShades>& heatRamp() {
    static const auto ramp = [] {
        constexpr std::array stops{QColor(0x35, 0x14, 0x62), QColor(0x93, 0x26, 0x7c), QColor(0xe8, 0x48, 0x4c),
                                   QColor(0xff, 0x9e, 0x2a), QColor(0xff, 0xf6, 0xa8)};
        std::array<QRgb, heatShades> shades{qPremultiply(withAlpha(look::desk, 0.5).rgba())};
        for (int shade = 1; shade < heatShades; ++shade) {
            const qreal along = (stops.size() - 1.0) * shade / heatShades;
            const auto stop = static_cast<std::size_t>(along);
            const QColor color = mixed(stops[stop], stops[stop + 1], along - stop);
            shades[shade] = qPremultiply(withAlpha(color, 0.62 + 0.06 * along).rgba());
        }
        return shades;
    }();
    return ramp;
}

/// Leaves out the hottest fiftieth, or one tile such as the house's door would leave all others cold.
std::int64_t topOfScale(HeatCounts counts) {
    std::erase(counts, 0);
    if (counts.empty())
        return 0;
    const auto top = counts.end() - 1 - std::ssize(counts) / 50;
    std::ranges::nth_element(counts, top);
    return *top;
}

QImage heatPicture(const HeatCounts& counts, std::int64_t top, QSize tiles) {
    QImage picture(tiles, QImage::Format_ARGB32_Premultiplied);
    const auto& ramp = heatRamp();
    std::ranges::transform(counts, reinterpret_cast<QRgb*>(picture.bits()), [&](std::int64_t count) {
        return ramp[count == 0 ? 0 : std::clamp<std::int64_t>(count * heatShades / top, 1, heatShades - 1)];
    });
    return picture;
}

QString heatScaleText(Heat heat, const Tally& tally, std::int64_t top) {
    const HeatCounts& counts = tally.heat[ordinal(heat)];
    const std::int64_t whole = heat == Heat::GhostTraffic ? std::reduce(counts.begin(), counts.end()) : tally.games;
    const double share = 100.0 * top / whole;
    const QString figure = share < 10 ? QLocale().toString(share, 'g', 2) : QLocale().toString(qRound(share));
    const std::array patterns{mw::tr("%1 in 100 games"), mw::tr("%1% of their time"), mw::tr("%1% of games")};
    const QString scale = patterns[ordinal(heat)].arg(figure);
    return top < std::ranges::max(counts) ? "≥ " + scale : scale;
}

} // namespace

/// The chosen heat map over the dimmed maze, its legend at the foot of the canvas, and the controls that choose it.
///
/// Actions: `heatDeaths`, `heatTraffic`, `heatLastDots` and `nextHeat`.
class HeatMap : public QObject, public Overlay {
    Q_OBJECT

public:
    explicit HeatMap(EditorContext& editor) : m_canvas(editor.canvas), m_analyst(editor.analyst) {
        constexpr std::array names{"heatDeaths", "heatTraffic", "heatLastDots"};
        QMenu& menu = *editor.menus.view.addMenu(tr("&Heat Map"));
        m_switches->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
        for (const Heat kind : allHeats)
            m_switches->addAction(addCommand(menu, names[ordinal(kind)], heatName(kind), {}, heatHelp(kind)))
                ->setCheckable(true);
        menu.addSeparator();
        addCommand(menu, "nextHeat", tr("&Next Heat Map"), {tr("Shift+H")},
                   tr("Shows each heat map in turn, and then none."), [this] { chooseNext(); });
        connect(&m_analyst, &Analyst::changed, this, &HeatMap::refresh);
        connect(m_switches, &QActionGroup::triggered, this, [this, &editor] {
            refresh();
            emit editor.heatMapShown(chosenHeat().has_value());
        });
    }

    /// A switch for each map, and the choice of a bot.
    QLayout* makeControls() {
        auto* bot = makeNamed<QComboBox>("heatBot");
        bot->setAccessibleName(tr("The heat map's bot"));
        bot->setToolTip(tr("Whose games the heat map shows"));
        for (const Skill skill : allSkills)
            bot->addItem(skillName(skill));
        bot->setCurrentIndex(static_cast<int>(m_skill));
        connect(bot, &QComboBox::currentIndexChanged, this, [this](int place) {
            m_skill = allSkills[place];
            refresh();
        });

        QBoxLayout* row = makeRow(nullptr, {{new QLabel(tr("Heat")), 1}}, {8, 2, 8, 8}, 3);
        for (QAction* map : m_switches->actions())
            row->addWidget(makeChip(map));
        row->addWidget(bot);
        return row;
    }

    void paint(QPainter& painter, const CanvasScene& scene) override {
        if (m_subject.title.isEmpty())
            return;
        if (m_picture.size() == sizeOf(scene.document.level().maze)) {
            const QRectF bounds = scene.viewport.boundsOf(m_picture.size());
            // Tiny walls are solid color, which would pass for heat.
            constexpr qreal leastOutlinedTile = 8;
            if (scene.viewport.tileSize < leastOutlinedTile)
                painter.fillRect(bounds, withAlpha(look::desk, 0.7));
            painter.drawImage(bounds, m_picture);
        }
        paintLegend(painter);
    }

private:
    /// All that the map depends on. It is made anew only when this changes.
    struct Subject {
        /// Empty while no map is chosen.
        QString title;
        QString absence;
        std::uint64_t fingerprint = 0;
        int games = 0;

        bool operator==(const Subject&) const = default;
    };

    std::optional<Heat> chosenHeat() const {
        const qsizetype place = m_switches->actions().indexOf(m_switches->checkedAction());
        return place < 0 ? std::nullopt : std::optional(allHeats[place]);
    }

    void chooseNext() {
        // After the last map, its own switch turns it off.
        const QList<QAction*> all = m_switches->actions();
        all.value(all.indexOf(m_switches->checkedAction()) + 1, all.last())->trigger();
    }

    void refresh() {
        const std::optional<Heat> heat = chosenHeat();
        const BotSurvey* survey = m_analyst.current();
        Subject subject;
        if (heat) {
            subject.title =
                tr("%1: %2, round %3").arg(heatName(*heat), botName(m_skill)).arg(m_analyst.round().value());
            subject.absence = absenceText();
        }
        const Tally* tally = heat && subject.absence.isEmpty() ? &survey->tallies[ordinal(m_skill)] : nullptr;
        if (tally != nullptr) {
            subject.fingerprint = survey->fingerprint;
            subject.games = tally->games;
        }
        if (std::exchange(m_subject, subject) == subject)
            return;
        m_picture = {};
        m_scale = subject.absence;
        if (tally != nullptr)
            showHeat(*heat, *tally, sizeOf(survey->level->maze));
        m_canvas.update();
    }

    void showHeat(Heat heat, const Tally& tally, QSize tiles) {
        const std::int64_t top = topOfScale(tally.heat[ordinal(heat)]);
        if (top > 0)
            m_picture = heatPicture(tally.heat[ordinal(heat)], top, tiles);
        m_scale = top > 0 ? heatScaleText(heat, tally, top) : tr("None in %L1 games").arg(tally.games);
    }

    QString absenceText() const {
        if (m_analyst.state() == Analyst::State::Unplayable)
            return tr("Fix the level's errors first");
        const BotSurvey* survey = m_analyst.current();
        if (survey != nullptr && survey->tallies[ordinal(m_skill)].games > 0)
            return {};
        return m_analyst.state() == Analyst::State::Stopped ? tr("Stopped") : tr("Playing…");
    }

    void paintLegend(QPainter& painter) const {
        constexpr int gap = 8;
        QFont font = m_canvas.font();
        font.setPixelSize(12);
        const QFontMetrics metrics(font);
        const QString zero = m_picture.isNull() ? QString() : QStringLiteral("0");
        const int rampWidth = m_picture.isNull() ? 0 : 2 * heatShades;
        const int scaleWidth = metrics.horizontalAdvance(zero + m_scale) + rampWidth + 3 * gap;
        const QString title =
            metrics.elidedText(m_subject.title, Qt::ElideRight, m_canvas.width() - scaleWidth - 3 * gap);
        QRect plate(0, 0, metrics.horizontalAdvance(title) + scaleWidth + 2 * gap, metrics.height() + gap);
        plate.moveCenter({m_canvas.width() / 2, m_canvas.height() - plate.height() / 2 - 4});
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font);
        painter.setPen(look::frame);
        painter.setBrush(look::plate);
        painter.drawRoundedRect(QRectF(plate).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

        int x = plate.left() + gap;
        const auto write = [&](const QString& text, const QColor& color, int gapAfter) {
            painter.setPen(color);
            painter.drawText(x, plate.top() + gap / 2 + metrics.ascent(), text);
            x += metrics.horizontalAdvance(text) + gapAfter;
        };
        write(title, look::text, 2 * gap);
        write(zero, look::muted, gap / 2);
        const QImage ramp(reinterpret_cast<const uchar*>(heatRamp().data()), heatShades, 1,
                          QImage::Format_ARGB32_Premultiplied);
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (rampWidth > 0)
            painter.drawImage(QRect(x, plate.center().y() - 4, rampWidth, 10), ramp);
        x += rampWidth + gap / 2;
        write(m_scale, look::muted, 0);
    }

    Canvas& m_canvas;
    const Analyst& m_analyst;
    /// In the order of Heat. At most one is on.
    QActionGroup* m_switches = new QActionGroup(this);
    Skill m_skill = Skill::Regular;
    Subject m_subject;
    /// A pixel for each tile. Null while there is nothing to show.
    QImage m_picture;
    /// What the hottest color stands for, or else why there is no picture.
    QString m_scale;
};

QLayout* installHeatMap(EditorContext& editor) {
    return editor.canvas.addOverlay<HeatMap>(OverlayDepth::Shading, editor).makeControls();
}

} // namespace mw

#include "heat_map.moc"
