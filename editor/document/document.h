#pragma once

#include "editor/document/history.h"
#include "engine/level/generator/generator.h"
#include "engine/level/placement.h"
#include "engine/level/rules.h"
#include "engine/level/transform.h"
#include "engine/text_edit/level_text.h"

#include <QObject>
#include <QRect>
#include <QSize>

#include <functional>

namespace mw {

enum class NewMaze : std::uint8_t { Grid, FromSeed, Empty, Solid, ForGoal };

struct NewLevel {
    QString name;
    QSize tiles{usualMazeWidth, usualMazeHeight};
    NewMaze kind = NewMaze::Grid;
    Seed seed = 1;
    /// A starting level for a goal has a size of its own.
    GoalKind goal = GoalKind::Dots;
    /// A seed's varied maze, which takes too long to make twice.
    std::optional<Level> varied{};
};

LevelText newLevelText(const NewLevel& wanted);

/// What the user has chosen to work on. Widgets show it and ask it to change. None of it is saved or undone.
class Choice : public QObject {
    Q_OBJECT

public:
    /// The chosen level's place in the campaign.
    Slot level() const { return m_level; }
    /// The round of the level's table that playtests, proofs and bots play.
    TableRound round() const { return m_round; }
    /// The round of the table at which the level starts, in its slot. A change to this also sets round().
    TableRound firstRound() const { return m_firstRound; }
    /// The index may lie past the end of the level's ghosts.
    GhostIndex ghost() const { return m_ghost; }
    /// The selected tiles.
    const QRect& area() const { return m_area; }

    void setRound(TableRound round);
    void setGhost(GhostIndex ghost);
    void setArea(const QRect& area);

signals:
    void levelChanged();
    void roundChanged(mw::TableRound round);
    void ghostChanged();
    void areaChanged();

private:
    // Only the document knows which levels there are.
    friend class Document;

    /// Another level also chooses its first round, its first ghost and no tiles.
    void setLevel(Slot level, TableRound firstRound);
    void reset(TableRound firstRound);

    Slot m_level = 0;
    TableRound m_round = 1;
    TableRound m_firstRound = 1;
    GhostIndex m_ghost = 0;
    QRect m_area;
};

/// The chosen level, as read from the history's text, and the ways to edit it. It knows nothing of files.
///
/// A stroke, or typing in a field, hands over its work so far as a draft. A draft is shown and validated, and becomes
/// one undo step when it is committed. Every other command commits it first.
class Document : public QObject {
    Q_OBJECT

public:
    /// A change to the text as a whole, such as to a campaign's list.
    using Rewrite = std::function<Result<LevelText, FileError>(const LevelText&)>;

    /// Begins as a starter level.
    Document();

    /// The draft while there is one. While the text does not parse, the last level that did.
    const Level& level() const { return m_draft ? m_draft->level : m_read.level(); }
    const Level& committedLevel() const { return m_read.level(); }
    bool hasDraft() const { return m_draft.has_value(); }
    /// The whole file.
    const QByteArray& text() const { return m_history.text(); }
    /// The whole file, as if the draft were committed.
    QByteArray draftText() const;
    /// While the text does not parse, every change but typing is refused.
    const std::optional<FileError>& parseError() const { return m_parseError; }
    /// The last text that parsed.
    const ParsedLevel& parsed() const { return m_read.parsed(); }
    /// In the last text that parsed.
    TextPlace placeOf(const Problem& problem) const { return m_read.placeOf(problem); }
    const std::vector<Problem>& problems() const { return m_problems; }
    const std::vector<GhostSpec>& placedGhosts() const { return m_placedGhosts; }
    const History& history() const { return m_history; }
    Choice& choice() { return m_choice; }
    const Choice& choice() const { return m_choice; }

    bool isCampaign() const { return m_read.isCampaign(); }
    /// A level is a campaign of one.
    Campaign campaign() const { return m_read.campaign(); }
    Slot chosenLevel() const { return m_read.chosen(); }
    /// The campaign's first level, which sets a game's lives.
    const Level& firstLevel() const { return chosenLevel() == 0 ? level() : m_read.firstLevel(); }
    /// Not an undo step.
    void chooseLevel(Slot index);

    /// Starts afresh, with no history. The text need not parse.
    void replace(const QByteArray& text);
    /// Someone else's level. Until replace(), the edit that first changes its maze credits it.
    void noteBorrowed(const Level& level) { m_borrowed.push_back(level); }
    /// One undo step, named by `label`. An edit that changes nothing adds none.
    void edit(Level level, const QString& label);
    void edit(const Transformed& change, const QString& label) {
        inOneStep([&] { draft(change, label); });
    }
    void rewrite(const Rewrite& change, const QString& label);
    /// Keeps the text even if it does not parse. Typing up to the next commitDraft() is one undo step.
    void type(const QByteArray& wholeText) { takeText(wholeText, tr("Typing")); }
    /// What another program made of the file, as one undo step. The text need not parse.
    void reload(const QByteArray& wholeText) {
        inOneStep([&] { takeText(wholeText, tr("Reload")); });
    }
    void undo() { moveInHistory(-1); }
    void redo() { moveInHistory(1); }

    /// Replaces the last draft. False if edits are refused, which ends the drafting.
    bool draft(Level level, const QString& label);
    bool draft(const Transformed& change, const QString& label) {
        emit draftNoted(change.notes);
        return draft(change.level, label);
    }
    /// Drafts a change to level().
    void draftChange(const QString& label, const std::function<void(Level&)>& change);
    void draftRewrite(Rewrite change, const QString& label);
    void commitDraft();
    void dropDraft();
    /// Commits what `makeDraft` drafts as a step of its own.
    void inOneStep(const std::function<void()>& makeDraft);

signals:
    /// The level and its problems.
    void changed();
    /// Another text took this one's place. changed() came first.
    void replaced();
    /// Whoever was drafting must stop until the user begins again. Listeners do not edit.
    void draftEnded();
    void editRefused(const QString& cause);
    /// What the draft drops, or cannot do exactly.
    void draftNoted(const std::vector<Message>& notes);

private:
    struct Draft {
        Level level;
        QString label;
        /// If set, this is the change, and `level` is the committed one.
        Rewrite rewrite;
    };

    void moveInHistory(int steps);
    void takeText(const QByteArray& wholeText, const QString& label);
    bool takeDraft(Draft draft);
    Result<LevelText, FileError> written(const Draft& draft) const;
    Level credited(Level edited) const;
    void commit(const Draft& draft);
    bool refusesEdits();
    void read(Slot chosen);
    void show(Slot chosen);
    void refresh();

    History m_history;
    Choice m_choice;
    /// The last text that parsed.
    LevelText m_read;
    std::optional<FileError> m_parseError;
    std::optional<Draft> m_draft;
    std::vector<Level> m_borrowed;
    /// What the problems and the placed ghosts were worked out from.
    std::optional<Level> m_checkedLevel;
    std::vector<Problem> m_problems;
    std::vector<GhostSpec> m_placedGhosts;
};

/// The message, and where on the maze it begins.
QString problemText(const Problem& problem);

} // namespace mw
