#include "engine/render/text.h"

#include "editor/ui/controls.h"
#include "editor/ui/share_clipboard.h"
#include "engine/formats/load.h"
#include "engine/render/level_painter.h"
#include "tests/app/shell/window_rig.h"
#include "tests/support/suite.h"

#include <QPushButton>
#include <QTextLayout>

namespace mw {

class UserTextTest : public QObject {
    Q_OBJECT

    static QString stacked(int marks) { return "Z" + QString(marks, QChar(0x0301)); }
    static QString unruly() { return QChar(0x202e) + QString("abc ") + stacked(60); }
    static QString tamed() { return "abc " + stacked(4); }

    static Level levelWith(const QString& text) {
        Level level = (*loadCourse(builtInCampaignPath))->campaign().levels.front();
        level.name = level.author = level.notes = text.toStdString();
        return level;
    }

    static QList<QImage> picturesWith(const QString& text) {
        const Level level = levelWith(text);
        QList<QImage> pictures{renderCard(level, {})};
        copyShareCode(level);
        test::WindowRig rig;
        rig.shown<QPushButton>("pasteHint")->click();
        pictures << rig.window.grab().toImage();
        rig.window.arcade().play(RunSpec{{*Course::from(Campaign::of(level))}});
        for (const QSize size : {QSize(1280, 720), QSize(720, 720)}) {
            rig.window.resize(size);
            pictures << rig.window.grab().toImage();
        }
        return pictures;
    }

private slots:
    void realWritingIsLeftAlone() {
        for (const QString text : {"", "<b>x</b>", "迷路", "Vie\u0323\u0302t", "ที่นี่", "👩\u200d🚀", "two\nlines"})
            QCOMPARE(isolated(text), text);
    }

    void invisibleCodesDoNotRenewAStack() {
        const QString marks = QString(QChar(0x0301)) + QChar(0x200d);
        QCOMPARE(isolated("Z" + marks.repeated(50)).count(QChar(0x0301)), 4);
    }

    void ourWordsKeepTheirOrderAfterAnyName() {
        for (const char16_t code : {0x202b, 0x202e, 0x2067, 0x2068, 0x2069, 0x200f, 0x05d0}) {
            const QString name = isolated(QChar(code) + QString("מבוך"));
            QCOMPARE(isolated(name), name);
            QTextLayout layout(name + " 12 · Best");
            layout.beginLayout();
            const QTextLine line = layout.createLine();
            layout.endLayout();
            const int ours = static_cast<int>(name.size()) + 1;
            QVERIFY(line.cursorToX(ours - 4) < line.cursorToX(ours + 1));
            QVERIFY(line.cursorToX(ours + 1) < line.cursorToX(ours + 6));
        }
    }

    void theCardThePastedScreenAndTheGameShowItTamed() { QVERIFY(picturesWith(unruly()) == picturesWith(tamed())); }

    void menusAndMessagesShowItTamed() {
        QCOMPARE(menuText(unruly()), tamed());
        QCOMPARE(PlainMessage(nullptr, QMessageBox::Warning, unruly()).text(), tamed());
    }
};

MW_TEST_SUITE(UserTextTest)

} // namespace mw

#include "user_text_test.moc"
