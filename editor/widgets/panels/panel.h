#pragma once

#include <QDockWidget>

class QVBoxLayout;

namespace mw {

/// A dock whose contents stand in one column.
class Panel : public QDockWidget {
    Q_OBJECT

public:
    /// `preferred` is the size of its contents in a fresh layout.
    Panel(const QString& name, const QString& title, QSize preferred);

    /// Opens it if it was closed, and brings its tab to the front.
    void bringForward();

protected:
    QVBoxLayout& column() { return *m_column; }

private:
    QVBoxLayout* m_column;
};

} // namespace mw
