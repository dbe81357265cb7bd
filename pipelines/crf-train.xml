<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Preprocess">
      <import location="preprocess.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="CrfTrainer">
      <import location="../descriptors/CrfTrainer.xml"/>
    </delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>Train a CRF tagger</name>
    <description>Trains a term tagger on the term annotations of a collection, or on the occurrences of a lexicon.</description>
    <configurationParameters>
      <configurationParameter>
        <name>targetLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>true</mandatory>
        <overrides>
          <parameter>CrfTrainer/targetLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>lexiconLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>CrfTrainer/lexiconLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>features</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>CrfTrainer/features</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>epochs</name>
        <type>Integer</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>CrfTrainer/epochs</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>seed</name>
        <type>Integer</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>CrfTrainer/seed</parameter>
        </overrides>
      </configurationParameter>
    </configurationParameters>
    <flowConstraints>
      <fixedFlow>
        <node>Preprocess</node>
        <node>CrfTrainer</node>
      </fixedFlow>
    </flowConstraints>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
</analysisEngineDescription>
