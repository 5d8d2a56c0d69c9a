#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace mw::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Runs the suite named by the first argument, passing Qt Test the rest. With no argument, runs them all.
int runSuites(QStringList arguments);

} // namespace mw::test

/// Makes a Qt Test class runnable under its file's name.
#define MW_TEST_SUITE(Suite)                                                                                           \
    const bool registered##Suite =                                                                                     \
        mw::test::registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
