#pragma once

#include "engine/formats/files.h"

#include <QPlainTextEdit>
#include <QString>

#include <map>

namespace mw {

/// A file as a text box holds it: no byte order mark, and "\n" for every kind of line break.
QString shownText(const QByteArray& file);

/// The file after its shown text was edited into `shown`. Bytes outside the edit stay, and new lines end as others do.
QByteArray withShownText(const QByteArray& file, const QString& shown);

struct LineMark {
    bool isError = false;
    QString message;

    QColor color() const;
};

/// By line, counted from 1.
using LineMarks = std::map<int, LineMark>;

/// A text box for YAML, with line numbers and marks. It has no history of its own.
class SourceEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceEdit();

    /// Unlike toPlainText(), it keeps no-break spaces.
    QString source() const;
    /// Changes only what differs, so that the caret and the scroll position stay.
    void setSource(const QString& text);
    /// Puts the caret there, and takes the focus.
    void goTo(TextPlace place);
    const LineMarks& marks() const { return m_marks; }
    void setMarks(LineMarks marks);

signals:
    /// By the user, never by setSource().
    void edited();
    void focused();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void replaceDifference(qsizetype offset, QStringView before, QStringView after);
    void placeGutter();
    /// A proof counts only while the caret is on it: its length would make the scroll bar useless for the rest.
    void fitSidewaysScroll();

    LineMarks m_marks;
    QWidget* m_gutter;
    bool m_isSetting = false;
};

} // namespace mw
