#include "editor/page/features.h"

#include "editor/analysis/analyst.h"
#include "editor/document/tile_edits.h"
#include "editor/panels/form_fields.h"
#include "editor/ui/controls.h"
#include "editor/ui/look.h"
#include "editor/ui/slow_work.h"
#include "engine/formats/translate.h"
#include "engine/level/generator/generator.h"
#include "engine/render/level_painter.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace mw {

/// Offers fillings as pictures. They are made in the background, and the regular bot then plays each.
class FinishDialog : public QDialog {
    Q_OBJECT

public:
    explicit FinishDialog(EditorContext& editor)
        : QDialog(&editor.window), m_document(editor.document),
          m_request{m_document.level(), {}, editor.toolbox.mirror()} {
        setWindowTitle(tr("Finish It for Me"));
        const QRect area = m_document.choice().area();
        m_request.selection = m_request.level.maze.cellsWhere([&](Cell cell) { return area.contains(cell.x, cell.y); });
        const int side =
            std::clamp(std::min((editor.window.width() - 130) / 3, (editor.window.height() - 210) / 2), 120, 420);
        const QSize cell(side + 12, side + fontMetrics().height() + 14);
        m_list = makePictureList(tr("Fillings"), {side, side});
        m_list->setGridSize(cell);
        m_list->setFixedSize(3 * cell.width() + 24, 2 * cell.height() + 8);
        m_list->setStyleSheet(QString("::item { border: 2px solid transparent; } ::item:selected { border-color: %1; }")
                                  .arg(look::accent.name()));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QDialogButtonBox* buttons = makeDialogButtons(*this, tr("Use This One"));
        buttons->addButton(m_more, QDialogButtonBox::ActionRole);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        makeColumn(this, {m_list, makeRow(nullptr, {{m_status, 1}, buttons})});

        connect(m_more, &QPushButton::clicked, this, &FinishDialog::findMore);
        connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
        connect(m_list, &QListWidget::currentRowChanged, this, [buttons] {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
            buttons->button(QDialogButtonBox::Ok)->setDefault(true);
        });
        m_finding.onResult([this](const Filling& filling) { add(filling); });
        connect(&m_runner, &SurveyRunner::advanced, this, &FinishDialog::showRates);
        findMore();
    }

    const Level& chosen() const { return m_fillings[m_list->currentRow()]; }

private:
    /// The last result of a search has no picture, and says why there are no more if that is so.
    struct Filling {
        Level level;
        QImage picture;
        std::optional<Message> refusal;
    };

    void findMore() {
        constexpr int atOnce = 6;
        m_list->setFocus();
        m_more->setEnabled(false);
        m_status->setText(tr("Drawing corridors…"));
        std::vector<Maze> known(m_fillings.size());
        std::ranges::transform(m_fillings, known.begin(), &Level::maze);
        m_finding.start([request = m_request, known, size = m_list->iconSize(),
                         ratio = devicePixelRatio()](QPromise<Filling>& promise) {
            int found = 0;
            const auto refusal = findFillings(request, known.size(), known, [&](const std::optional<Level>& level) {
                if (level && !promise.isCanceled())
                    promise.addResult(Filling{*level, renderLevel(*level, size, ratio), {}});
                return (!level || ++found < atOnce) && !promise.isCanceled();
            });
            promise.addResult(Filling{{}, {}, refusal});
        });
    }

    void add(const Filling& filling) {
        if (filling.picture.isNull()) {
            m_more->setEnabled(!filling.refusal);
            m_status->setText(filling.refusal ? toText(*filling.refusal) : QString());
            if (m_fillings.empty()) {
                m_list->hide();
                m_status->setMinimumWidth(320);
                adjustSize();
            }
            return;
        }
        m_fillings.push_back(filling.level);
        m_list->scrollToItem(new QListWidgetItem(pictureIcon(filling.picture), tr("Regular bot: playing…"), m_list));
        m_list->setCurrentRow(std::max(m_list->currentRow(), 0), QItemSelectionModel::ClearAndSelect);
        const auto played = std::make_shared<const Level>(withLivesOf(filling.level, m_document.firstLevel()));
        m_surveys.push_back(std::make_shared<BotSurvey>(BotSurvey{
            .level = played, .round = m_document.choice().round(), .depth = BotSurvey::Depth::RegularBotOnly}));
        m_runner.run(m_surveys);
    }

    void showRates() {
        for (int row = 0; row < m_list->count(); ++row)
            if (const BotSurvey& survey = *m_surveys[row]; survey.hasErrors || survey.regular().games > 0)
                m_list->item(row)->setText(survey.hasErrors ? tr("Has errors")
                                                            : tr("Regular bot: %1").arg(clearsText(survey.regular())));
    }

    const Document& m_document;
    FinishRequest m_request;
    QListWidget* m_list = nullptr;
    QLabel* m_status = makeParagraph("finishStatus");
    QPushButton* m_more = new QPushButton(tr("&More"));
    std::vector<Level> m_fillings;
    BotSurveys m_surveys;
    SurveyRunner m_runner{this};
    BackgroundJob<Filling> m_finding;
};

void installFinish(EditorContext& editor) {
    const auto offer = [&editor] {
        editor.document.commitDraft();
        FinishDialog dialog(editor);
        if (dialog.exec() == QDialog::Accepted)
            editor.document.edit(withLossesNoted({dialog.chosen()}, editor.document.level().maze), tr("Finish It"));
    };
    editor.toolBar.addAction(addCommand(editor.menus.maze, "finish", tr("Finish It for &Me…"), {tr("Ctrl+Shift+F")},
                                        tr("Offers mazes for the selection, or for an outline that you drew."), offer));
}

} // namespace mw

#include "finish_dialog.moc"
