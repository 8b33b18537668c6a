// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/support.h"

#include <QApplication>

int main(int argc, char** argv)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    return beliefnet::test::runTests<QApplication>(argc, argv);
}
