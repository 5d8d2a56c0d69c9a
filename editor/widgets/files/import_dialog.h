#pragma once

#include "engine/io/import/import.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace mw {

/// Asks what each symbol of a plain text maze means, beside a picture of the result.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* parent, QByteArray bytes, QString path, std::vector<FoundSymbol> symbols);

    /// There is one whenever the dialog can be accepted.
    const std::optional<Level>& level() const { return m_level; }

private:
    QWidget* makeSymbolList();
    QWidget* makeMeaningBox(const FoundSymbol& found);
    void refresh();

    QByteArray m_bytes;
    QString m_path;
    std::vector<FoundSymbol> m_symbols;
    Legend m_legend;
    std::optional<Level> m_level;
    QLabel* m_preview;
    QPlainTextEdit* m_notes;
    QPushButton* m_import = nullptr;
};

} // namespace mw
