#pragma once

class QTextDocument;
class QUrl;

namespace mw {

/// Gives a page of the manual the program's dark look. `address` is the page's own.
void typesetPage(QTextDocument& page, const QUrl& address);

/// Shrinks the pictures that are wider than `width`.
void fitPictures(QTextDocument& page, const QUrl& address, int width, double pixelRatio);

} // namespace mw
