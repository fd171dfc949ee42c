<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.casewright.feature" label="Casewright" version="0.2.0.qualifier">
  <description>The Casewright workbench and command line.</description>
  <plugin id="org.casewright.checking" version="0.0.0"/>
  <plugin id="org.casewright.cli" version="0.0.0"/>
  <plugin id="org.casewright.core" version="0.0.0"/>
  <plugin id="org.casewright.diagnosis" version="0.0.0"/>
  <plugin id="org.casewright.discovery" version="0.0.0"/>
  <plugin id="org.casewright.domain" version="0.0.0"/>
  <plugin id="org.casewright.dsl" version="0.0.0"/>
  <plugin id="org.casewright.editor" version="0.0.0"/>
  <plugin id="org.casewright.engine" version="0.0.0"/>
  <plugin id="org.casewright.export" version="0.0.0"/>
  <plugin id="org.casewright.mining" version="0.0.0"/>
  <plugin id="org.casewright.model" version="0.0.0"/>
  <plugin id="org.casewright.owl" version="0.0.0"/>
  <plugin id="org.casewright.reports" version="0.0.0"/>
  <plugin id="org.casewright.rules" version="0.0.0"/>
  <plugin id="org.casewright.runtime" version="0.0.0"/>
  <plugin id="org.casewright.server" version="0.0.0"/>
  <plugin id="org.casewright.tables" version="0.0.0"/>
  <plugin id="org.casewright.thirdparty.jetty" version="0.0.0"/>
  <plugin id="org.casewright.thirdparty.owl" version="0.0.0"/>
  <plugin id="org.casewright.workbench" version="0.0.0"/>
  <plugin id="org.casewright.workbench.pages" version="0.0.0"/>
</feature>
