#include "editor/document/journal.h"
#include "editor/document/tile_edits.h"
#include "engine/formats/files.h"
#include "engine/formats/level_writer.h"
#include "engine/level/generator/generator.h"
#include "engine/level/random.h"
#include "engine/text_edit/campaign_edits.h"
#include "tests/editor/document/scripted_answers.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <set>

namespace mw::test {

namespace {

using SaveAnswer = SaveQuestions::Answer;
using SaveObstacle = SaveQuestions::Obstacle;

QByteArray levelNumbered(int number) {
    return "# " + QByteArray::number(number) + '\n' + writeLevel(starterLevel(11, 11));
}

/// All that a window has of a file, without the widgets.
struct BareWindow {
    Document document;
    DocumentFile file{document};
    Journal journal{file, nullptr};

    /// As after a crash and a new start.
    static std::unique_ptr<BareWindow> restoring(std::unique_ptr<BareWindow> crashed) {
        crashed->journal.keep();
        crashed.reset();
        auto next = std::make_unique<BareWindow>();
        for (const LostWork& work : findLostWork()) {
            next->file.startUnsaved(work.text, work.file);
            work.discard();
        }
        return next;
    }
};

/// Two windows and another program at work on three files.
class SharedFolder {
public:
    explicit SharedFolder(Seed seed) : m_random(seed) {
        const QString path = anyPath();
        changeOutside(path);
        for (User& user : m_users)
            open(user, path);
    }

    void step() {
        User& user = m_users[m_random.below(2)];
        Document& document = user.window->document;
        switch (m_random.below(14)) {
        case 0:
            return document.edit(painted(document.level()), "Edit");
        case 1:
            return void(document.draft(painted(document.level()), "Stroke"));
        case 2:
            return document.type(document.text() + (m_random.below(3) == 0 ? "x: [\n" : "# typed\n"));
        case 3:
            return m_random.below(4) == 0 ? document.redo() : document.undo();
        case 4:
            if (!document.isCampaign())
                document.rewrite([](const LevelText& level) { return campaignOf(level, "Tour"); }, "Campaign");
            return;
        case 5:
        case 6:
        case 7:
            return save(user, m_random.below(3) == 0);
        case 8:
            return changeOutside(user.window->file.path().isEmpty() ? anyPath() : user.window->file.path());
        case 9:
            return remove(anyPath());
        case 10:
        case 11:
            return followDisk(user);
        case 12:
            return open(user, anyPath());
        default:
            return crash(user);
        }
    }

    void check() {
        for (const auto& [path, text] : m_disk) {
            QCOMPARE(digestOfFile(path), digestOf(text));
            if (!m_opened.insert(text).second)
                continue;
            BareWindow fresh;
            QVERIFY2(!fresh.file.open(path), text.constData());
            QCOMPARE(fresh.document.text(), text);
        }
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files).size(), std::ssize(m_disk));
    }

    int saves = 0;
    int questions = 0;
    int reloads = 0;
    int restores = 0;

private:
    struct User {
        std::unique_ptr<BareWindow> window = std::make_unique<BareWindow>();
        /// What this user has seen in each file, or agreed to replace.
        std::map<QString, QByteArray> seen;
    };

    QString anyPath() { return m_folder.filePath(QString("%1.yaml").arg(m_random.below(3))); }

    Level painted(Level level) {
        paintTile(level, {m_random.below(11), m_random.below(11)}, m_random.below(2) == 0 ? Tile::Wall : Tile::Dot);
        return level;
    }

    void changeOutside(const QString& path) {
        m_disk[path] = levelNumbered(++m_versions) + (m_random.below(5) == 0 ? "half: [" : "");
        QVERIFY(!saveFile(path, m_disk[path]));
    }

    void remove(const QString& path) {
        QFile::remove(path);
        m_disk.erase(path);
    }

    void open(User& user, const QString& path) {
        QCOMPARE(!user.window->file.open(path), m_disk.contains(path));
        if (m_disk.contains(path))
            user.seen[path] = m_disk[path];
    }

    void save(User& user, bool asksForName) {
        DocumentFile& file = user.window->file;
        const QByteArray work = file.document().draftText();
        ScriptedAnswers answers(anyPath().chopped(m_random.below(2) == 0 ? 5 : 0));
        answers.whileAsked = [&](const QString& path) {
            ++questions;
            const auto answer = static_cast<SaveAnswer>(m_random.below(3));
            if (answer == SaveAnswer::Replace)
                user.seen[path] = m_disk[path];
            if (m_random.below(4) == 0)
                changeOutside(path);
            answers.name = anyPath();
            return answer;
        };
        const auto isSaved = asksForName ? file.saveAs(answers) : file.save(answers);
        QVERIFY(isSaved);
        QCOMPARE(file.document().text(), work);
        if (!*isSaved)
            return;
        ++saves;
        QVERIFY(!file.isModified());
        if (m_disk.contains(file.path()))
            QVERIFY2(user.seen[file.path()] == m_disk[file.path()], "A text was replaced unseen and unasked");
        user.seen[file.path()] = m_disk[file.path()] = work;
    }

    void followDisk(User& user) {
        DocumentFile& file = user.window->file;
        const QString path = file.path();
        const QByteArray work = file.document().draftText();
        const bool wasSaved = !file.document().hasDraft() && user.seen[path] == work;
        bool hasAgreed = false;
        const QString news = file.followDisk([&] { return hasAgreed = m_random.below(2) == 0; });
        if (!news.startsWith("Reloaded")) {
            QCOMPARE(file.document().draftText(), work);
            return;
        }
        ++reloads;
        QVERIFY2(wasSaved || hasAgreed || work == m_disk[path], "Unsaved work was dropped unasked");
        QCOMPARE(file.document().text(), m_disk[path]);
        user.seen[path] = m_disk[path];
    }

    void crash(User& user) {
        const DocumentFile& file = user.window->file;
        const QString path = file.path();
        const QByteArray work = file.document().draftText();
        const bool wasModified = file.isModified();
        if (!wasModified && !path.isEmpty())
            QCOMPARE(work, user.seen[path]);
        user.window = BareWindow::restoring(std::move(user.window));
        if (!wasModified)
            return;
        ++restores;
        QCOMPARE(user.window->document.text(), work);
        QCOMPARE(user.window->file.path(), path);
    }

    QTemporaryDir m_folder;
    Random m_random;
    std::array<User, 2> m_users;
    /// What each file must hold.
    std::map<QString, QByteArray> m_disk;
    std::set<QByteArray> m_opened;
    int m_versions = 0;
};

} // namespace

class DocumentFileTest : public QObject {
    Q_OBJECT

private slots:
    void nothingSavedIsLostUnaskedAndAllOfItOpensAgain() {
        std::array<int, 4> counts{};
        for (Seed seed = 0; seed < 20; ++seed) {
            SharedFolder folder(seed);
            for (int step = 0; step < 80; ++step) {
                folder.step();
                folder.check();
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("Seed %1, step %2").arg(seed).arg(step)));
            }
            counts = {counts[0] + folder.saves, counts[1] + folder.questions, counts[2] + folder.reloads,
                      counts[3] + folder.restores};
        }
        for (const int count : counts)
            QVERIFY2(count >= 10, qPrintable(QString::number(count)));
    }

    void aReloadThatChangesTheKindOfFileKeepsItsName() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.yaml");
        const QByteArray campaign = campaignOf(*LevelText::read(levelNumbered(1)), "Both")->text();
        BareWindow window;
        QVERIFY(!saveFile(path, levelNumbered(0)) && !window.file.open(path) && !saveFile(path, campaign));
        window.file.followDisk([] { return false; });
        QCOMPARE(window.document.text(), campaign);
        QCOMPARE(window.file.path(), path);
        QVERIFY(!window.file.isModified());
        // Saving the level must not replace the campaign.
        window.document.undo();
        QCOMPARE(window.document.text(), levelNumbered(0));
        QCOMPARE(window.file.path(), "");
    }

    void aChangeMadeWhileTheQuestionShowsIsAskedAboutToo() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.yaml");
        BareWindow window;
        QVERIFY(!saveFile(path, levelNumbered(0)) && !window.file.open(path) && !saveFile(path, levelNumbered(1)));
        ScriptedAnswers answers;
        answers.whileAsked = [&](const QString&) {
            return answers.asked.size() == 1 && !saveFile(path, levelNumbered(2)) ? SaveAnswer::Replace
                                                                                  : SaveAnswer::Cancel;
        };
        QVERIFY(!*window.file.save(answers));
        QVERIFY(answers.asked == std::vector(2, SaveObstacle::ChangedFile));
        QCOMPARE(*readFile(path), levelNumbered(2));
    }

    void theQuestionIsAboutTheNameWithItsSuffix() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("precious.yaml"), levelNumbered(0)));
        BareWindow window;
        const ScriptedAnswers answers(folder.filePath("precious"));
        QVERIFY(!*window.file.save(answers));
        QVERIFY(answers.asked == std::vector{SaveObstacle::OtherFile});
        QVERIFY(*window.file.save(ScriptedAnswers(folder.filePath("take.2"))));
        QCOMPARE(window.file.displayName(), "take.2.yaml");
    }

    void aCampaignWhoseLevelFilesAreGoneIsSavedWithItsLevels_data() {
        QTest::addColumn<QString>("target");
        QTest::newRow("in its place") << "tour.yaml";
        QTest::newRow("elsewhere") << "other.yaml";
    }

    void aCampaignWhoseLevelFilesAreGoneIsSavedWithItsLevels() {
        QFETCH(QString, target);
        const QTemporaryDir folder;
        BareWindow window;
        QVERIFY(!saveFile(folder.filePath("a.yaml"), levelNumbered(0)));
        QVERIFY(!saveFile(folder.filePath("tour.yaml"), "levels: [a.yaml]\n"));
        QVERIFY(!window.file.open(folder.filePath("tour.yaml")));
        QVERIFY(QFile::remove(folder.filePath("a.yaml")));
        QVERIFY(*window.file.saveAs(ScriptedAnswers(folder.filePath(target))));
        QVERIFY(loadFile(folder.filePath(target))->campaign() == window.document.campaign());
    }

    void restoredWorkAsksOnlyIfItsFileHasChangedSince() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.yaml");
        for (const bool changes : {false, true}) {
            auto window = std::make_unique<BareWindow>();
            QVERIFY(!saveFile(path, levelNumbered(0)) && !window->file.open(path));
            window->document.type(levelNumbered(1));
            QVERIFY(!changes || !saveFile(path, levelNumbered(2)));
            window = BareWindow::restoring(std::move(window));
            QCOMPARE(*window->file.save(ScriptedAnswers()), !changes);
            QCOMPARE(*readFile(path), levelNumbered(changes ? 2 : 1));
        }
    }

    void aRecoveryCopyOfReleaseOneOpens() {
        QVERIFY(QDir().mkpath(Journal::folder()));
        QVERIFY(!saveFile(Journal::folder() + "/old.journal",
                          "mazewright journal 1\n/levels/my%20maze.yaml\nMine\n" + levelNumbered(0)));
        const std::vector<LostWork> found = findLostWork();
        QCOMPARE(found.size(), 1U);
        found.front().discard();
        QCOMPARE(found.front().text, levelNumbered(0));
        QCOMPARE(found.front().file.path, "/levels/my maze.yaml");
        QCOMPARE(found.front().levelName, "Mine");
    }

    void textThatCouldNotOpenAgainIsNotSaved() {
        const QTemporaryDir folder;
        BareWindow window;
        window.document.type(window.document.text() + QByteArray(maxFileBytes, '#'));
        QVERIFY(window.file.save(ScriptedAnswers(folder.filePath("a.yaml"))).error().cause.contains("1 MB"));
        QVERIFY(window.file.isModified());
    }

    void bytesThatAreNotTextAreRefused() {
        const QTemporaryDir folder;
        BareWindow window;
        QVERIFY(!saveFile(folder.filePath("a.yaml"), "name: Caf\xE9\n" + levelNumbered(0)));
        QVERIFY(window.file.open(folder.filePath("a.yaml"))->cause.contains("UTF-8"));
        QVERIFY(window.file.path().isEmpty());
    }
};

MW_TEST_SUITE(DocumentFileTest)

} // namespace mw::test

#include "document_file_test.moc"
