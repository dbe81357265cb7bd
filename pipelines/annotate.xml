<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Preprocess">
      <import location="preprocess.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="EnglishLemmatizer">
      <import location="../descriptors/EnglishLemmatizer.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="DelimiterAnnotator">
      <import location="../descriptors/DelimiterAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="CandidateAnnotator">
      <import location="../descriptors/CandidateAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="TermAnnotator">
      <import location="../descriptors/TermAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="SentenceTermhoodAnnotator">
      <import location="../descriptors/SentenceTermhoodAnnotator.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="XmiCorpusWriter">
      <import location="../descriptors/XmiCorpusWriter.xml"/>
    </delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>Annotate</name>
    <description>Writes a collection as XMI, with the terms of a list and the termhood of each sentence.</description>
    <configurationParameters>
      <configurationParameter>
        <name>targetLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>true</mandatory>
        <overrides>
          <parameter>XmiCorpusWriter/targetLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>termsLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>true</mandatory>
        <overrides>
          <parameter>TermAnnotator/termsLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>domainLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>SentenceTermhoodAnnotator/domainLocation</parameter>
        </overrides>
      </configurationParameter>
    </configurationParameters>
    <flowConstraints>
      <fixedFlow>
        <node>Preprocess</node>
        <node>EnglishLemmatizer</node>
        <node>DelimiterAnnotator</node>
        <node>CandidateAnnotator</node>
        <node>TermAnnotator</node>
        <node>SentenceTermhoodAnnotator</node>
        <node>XmiCorpusWriter</node>
      </fixedFlow>
    </flowConstraints>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
</analysisEngineDescription>
