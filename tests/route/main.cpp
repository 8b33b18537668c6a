// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/support.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    return beliefnet::test::runTests<QGuiApplication>(argc, argv);
}
