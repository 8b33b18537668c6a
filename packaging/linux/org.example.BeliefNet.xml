<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-beliefnet-project">
    <comment>BeliefNet project</comment>
    <comment xml:lang="de">BeliefNet-Projekt</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.example.BeliefNet"/>
    <glob pattern="*.beliefnet"/>
  </mime-type>
</mime-info>
