<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.termhood.uima.XmiCorpusWriter</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>XMI Corpus Writer</name>
        <description>Writes each document as XMI, with TypeSystem.xml beside them. The files enter the folder only when the collection is complete. Any number of threads may call one instance.</description>
        <vendor>Termhood</vendor>
        <configurationParameters>
            <configurationParameter>
                <name>targetLocation</name>
                <description>The folder to write into.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings/>
        <typeSystemDescription>
            <imports>
                <import name="org.termhood.type.Terminology"/>
            </imports>
        </typeSystemDescription>
        <capabilities>
            <capability>
                <inputs>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData</type>
                </inputs>
                <outputs/>
                <languagesSupported/>
            </capability>
        </capabilities>
        <operationalProperties>
            <modifiesCas>false</modifiesCas>
            <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
            <outputsNewCASes>false</outputsNewCASes>
        </operationalProperties>
    </analysisEngineMetaData>
</analysisEngineDescription>
