// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/support.h"

int main(int argc, char** argv)
{
    return beliefnet::test::runTests<QCoreApplication>(argc, argv);
}
