#include "editor/ui/boxes.h"

namespace mw {
namespace {

QBoxLayout* filledBox(QBoxLayout* box, BoxParts parts, QMargins margins, int spacing) {
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const BoxPart& part : parts) {
        if (part.widget != nullptr)
            box->addWidget(part.widget, part.stretch);
        else if (part.layout != nullptr)
            box->addLayout(part.layout, part.stretch);
        else
            box->addStretch(part.stretch);
    }
    return box;
}

} // namespace

QBoxLayout* makeRow(QWidget* owner, BoxParts parts, QMargins margins, int spacing) {
    return filledBox(new QHBoxLayout(owner), parts, margins, spacing);
}

QBoxLayout* makeColumn(QWidget* owner, BoxParts parts, QMargins margins, int spacing) {
    return filledBox(new QVBoxLayout(owner), parts, margins, spacing);
}

} // namespace mw
