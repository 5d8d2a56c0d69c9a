#pragma once

#include <QBoxLayout>

#include <initializer_list>

namespace mw {

/// Empty room in a row or a column.
struct Spring {
    int stretch = 0;
};

/// One thing in a row or a column. Spare room is shared out by `stretch`.
struct BoxPart {
    BoxPart(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    BoxPart(QLayout* part, int share = 0) : layout(part), stretch(share) {}
    BoxPart(Spring spring) : stretch(spring.stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

using BoxParts = std::initializer_list<BoxPart>;

inline constexpr QMargins usualMargins(-1, -1, -1, -1);
inline constexpr QMargins noMargins;
inline constexpr int usualSpacing = -1;

/// Each becomes the layout of `owner`. Without an owner, it is a part for another layout.
QBoxLayout* makeRow(QWidget* owner, BoxParts parts, QMargins margins = usualMargins, int spacing = usualSpacing);
QBoxLayout* makeColumn(QWidget* owner, BoxParts parts, QMargins margins = usualMargins, int spacing = usualSpacing);

} // namespace mw
