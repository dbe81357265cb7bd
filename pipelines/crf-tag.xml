<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
  <primitive>false</primitive>
  <delegateAnalysisEngineSpecifiers>
    <delegateAnalysisEngine key="Preprocess">
      <import location="preprocess.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="CrfTagger">
      <import location="../descriptors/CrfTagger.xml"/>
    </delegateAnalysisEngine>
    <delegateAnalysisEngine key="XmiCorpusWriter">
      <import location="../descriptors/XmiCorpusWriter.xml"/>
    </delegateAnalysisEngine>
  </delegateAnalysisEngineSpecifiers>
  <analysisEngineMetaData>
    <name>Tag terms with a CRF</name>
    <description>Writes a collection as XMI, with every occurrence of a term that a trained model finds.</description>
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
        <name>modelLocation</name>
        <type>String</type>
        <multiValued>false</multiValued>
        <mandatory>true</mandatory>
        <overrides>
          <parameter>CrfTagger/modelLocation</parameter>
        </overrides>
      </configurationParameter>
      <configurationParameter>
        <name>threshold</name>
        <type>Float</type>
        <multiValued>false</multiValued>
        <mandatory>false</mandatory>
        <overrides>
          <parameter>CrfTagger/threshold</parameter>
        </overrides>
      </configurationParameter>
    </configurationParameters>
    <flowConstraints>
      <fixedFlow>
        <node>Preprocess</node>
        <node>CrfTagger</node>
        <node>XmiCorpusWriter</node>
      </fixedFlow>
    </flowConstraints>
    <operationalProperties>
      <modifiesCas>true</modifiesCas>
      <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
    </operationalProperties>
  </analysisEngineMetaData>
</analysisEngineDescription>
