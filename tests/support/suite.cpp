#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace mw::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) {
    return suites().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), factory).second;
}

int runSuites(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical() << "No suite is named" << wanted;
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : suites())
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace mw::test
