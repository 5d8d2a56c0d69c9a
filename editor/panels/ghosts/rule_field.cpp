#include "editor/panels/form_fields.h"

#include "editor/ui/keyboard.h"
#include "editor/ui/look.h"
#include "engine/formats/translate.h"
#include "engine/level/aim_rule.h"
#include "engine/render/text.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>

#include <algorithm>

namespace mw {

QStringList ruleWords() {
    QStringList words;
    for (const std::string_view word : aimWords)
        words << QString::fromUtf8(word);
    words.sort();
    return words;
}

RuleField::RuleField(Document& owner, const QString& name, NoteLabel& faultLabel)
    : ProseField(owner, name), m_faultLabel(faultLabel), m_completer(new QCompleter(ruleWords(), this)) {
    setToolTip(tr("The tile that it heads for. Empty it for the personality's rule.\nCtrl+Space lists the words."));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(1);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setMaxVisibleItems(static_cast<int>(std::size(aimWords)));
    m_completer->popup()->setObjectName("ruleWords");
    // The list is a window of its own, which the editor's style does not reach.
    m_completer->popup()->setStyleSheet(editorStyleSheet());
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &RuleField::complete);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &RuleField::fitHeight, Qt::QueuedConnection);
}

void RuleField::showRule(const std::optional<std::string>& own, const std::string& usual) {
    m_rule = QString::fromStdString(own.value_or(usual));
    setPlaceholderText(QString::fromStdString(usual));
    // A field that the user has just emptied is not refilled with the default rule.
    const bool staysBlank = hasFocus() && !own && toPlainText().trimmed().isEmpty();
    showValue(staysBlank ? toPlainText() : m_rule);
    markFault();
}

bool RuleField::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && m_completer->popup()->isVisible()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || isEnterKey(key))
            complete(m_completer->popup()->currentIndex().data().toString());
        if (key == Qt::Key_Tab || isEnterKey(key) || key == Qt::Key_Escape) {
            m_completer->popup()->hide();
            event->accept();
            return true;
        }
    }
    const bool isHandled = ProseField::event(event);
    if (event->type() == QEvent::FocusOut && !hasFocus())
        showValue(m_rule);
    else if (event->type() == QEvent::Show)
        fitHeight();
    return isHandled;
}

void RuleField::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(event->key())) {
        m_document.commitDraft();
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        offerWords();
    } else {
        const QString before = toPlainText();
        ProseField::keyPressEvent(event);
        if (toPlainText() != before && begunWord().hasSelection())
            offerWords();
        else
            m_completer->popup()->hide();
    }
}

void RuleField::insertFromMimeData(const QMimeData* source) {
    insertPlainText(source->text().replace(QRegularExpression(R"(\s*\R\s*)"), " "));
}

QTextCursor RuleField::begunWord() const {
    static const QRegularExpression lastLetters("[A-Za-z_]*$");
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    const auto start = lastLetters.match(toPlainText().left(cursor.position())).capturedStart();
    cursor.setPosition(static_cast<int>(start), QTextCursor::KeepAnchor);
    return cursor;
}

void RuleField::offerWords() {
    const QTextCursor word = begunWord();
    m_completer->setCompletionPrefix(word.selectedText());
    if (m_completer->completionCount() == 0 || m_completer->currentCompletion() == word.selectedText()) {
        m_completer->popup()->hide();
        return;
    }
    QRect place = cursorRect(word).translated(viewport()->pos());
    place.setWidth(fontMetrics().averageCharWidth() * 20);
    m_completer->complete(place.adjusted(0, 0, 0, 4));
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void RuleField::complete(const QString& word) {
    if (!word.isEmpty())
        begunWord().insertText(word);
}

void RuleField::markFault() {
    const std::string rule = m_rule.toStdString();
    const auto parsed = AimRule::parse(rule);
    m_faultLabel.refuse(parsed ? QString() : legible(toText(parsed.error().message)));
    setAccessibleDescription(m_faultLabel.text());
    if (parsed) {
        setExtraSelections({});
        return;
    }
    const int length = document()->characterCount() - 1;
    const auto position = [&](std::size_t bytes) {
        return std::min(static_cast<int>(QString::fromStdString(rule.substr(0, bytes)).size()), length);
    };
    // Where something is missing at the end, the last character bears the mark.
    const int begin = std::max(std::min(position(parsed.error().span.begin), length - 1), 0);
    QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
    mark.cursor.setPosition(begin);
    mark.cursor.setPosition(std::min(std::max(position(parsed.error().span.end), begin + 1), length),
                            QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(look::error);
    mark.format.setBackground(look::error.darker(300));
    setExtraSelections({mark});
}

void RuleField::fitHeight() {
    constexpr int mostLines = 6;
    // A plain text's layout counts its height in lines.
    const int lines = std::clamp(qRound(document()->documentLayout()->documentSize().height()), 1, mostLines);
    const QMargins frame = contentsMargins();
    setFixedHeight(lines * (fontMetrics().lineSpacing() + 1) + frame.top() + frame.bottom() + 4);
}

} // namespace mw
