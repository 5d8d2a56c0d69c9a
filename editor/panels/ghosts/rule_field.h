#pragma once

#include "editor/panels/form_fields.h"

class QCompleter;

namespace mw {

/// Every word of the rules' language, sorted.
QStringList ruleWords();

/// A ghost's rule as text. It completes the language's words and marks a fault where it stands.
class RuleField : public ProseField {
    Q_OBJECT

public:
    /// `faultLabel` says what is wrong.
    RuleField(Document& owner, const QString& name, NoteLabel& faultLabel);

    /// `usual` is the personality's rule, which holds while the ghost has none of its own.
    void showRule(const std::optional<std::string>& own, const std::string& usual);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// Selects the letters before the caret.
    QTextCursor begunWord() const;
    void offerWords();
    void complete(const QString& word);
    void markFault();
    void fitHeight();

    NoteLabel& m_faultLabel;
    QCompleter* m_completer;
    QString m_rule;
};

} // namespace mw
