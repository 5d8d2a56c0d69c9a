#include "editor/files/recovery.h"

#include "editor/ui/controls.h"
#include "engine/formats/translate.h"
#include "engine/render/user_text.h"

#include <QDir>
#include <QLocale>
#include <QPushButton>

namespace mw {
namespace {

QMessageBox::ButtonRole askAboutLostWork(QWidget* parent, const LostWork& work) {
    const QString name = work.levelName.isEmpty() ? mw::tr("Untitled") : isolated(work.levelName);
    const QString place = work.file.path.isEmpty() ? mw::tr("Never saved") : QDir::toNativeSeparators(work.file.path);
    PlainMessage question(parent, QMessageBox::Question,
                          mw::tr("Mazewright stopped before your changes to “%1” were saved.\n\n%2\nLast changed %3")
                              .arg(name, place, QLocale().toString(work.written, QLocale::ShortFormat)),
                          QMessageBox::Discard);
    question.setWindowTitle(mw::tr("Unsaved Work"));
    question.setDefaultButton(question.addButton(mw::tr("&Restore"), QMessageBox::AcceptRole));
    question.setEscapeButton(question.addButton(mw::tr("&Later"), QMessageBox::RejectRole));
    question.button(QMessageBox::Discard)->setText(mw::tr("&Discard"));
    question.exec();
    return question.buttonRole(question.clickedButton());
}

} // namespace

std::optional<LostWork> chooseLostWork(QWidget* parent) {
    for (LostWork& work : findLostWork()) {
        const QMessageBox::ButtonRole answer = askAboutLostWork(parent, work);
        if (answer == QMessageBox::AcceptRole)
            return std::move(work);
        if (answer == QMessageBox::DestructiveRole)
            work.discard();
    }
    return std::nullopt;
}

} // namespace mw
