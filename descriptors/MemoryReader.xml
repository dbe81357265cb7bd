<?xml version="1.0" encoding="UTF-8"?>
<collectionReaderDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <implementationName>org.termhood.uima.align.MemoryReader</implementationName>
    <processingResourceMetaData>
        <name>Translation Memory Reader</name>
        <description>Reads TMX, XLIFF, PO, TSV, CSV, XLSX and line-parallel files into aligned CASes of up to 200 sentence pairs. Of several memories, one that cannot be read is passed over with a warning.</description>
        <vendor>Termhood</vendor>
        <configurationParameters>
            <configurationParameter>
                <name>sourceLocation</name>
                <description>The files and folders to read; a hyphen stands for standard input.</description>
                <type>String</type>
                <multiValued>true</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>sourceLanguage</name>
                <description>The language of the source view, with or without a region. The default is zh, unless the target is.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>targetLanguage</name>
                <description>The language of the target view. The default is the other of zh and en.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>sourceEncoding</name>
                <description>The encoding of the files; detected for each file if not given.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings/>
        <typeSystemDescription>
            <imports>
                <import name="org.termhood.type.Terminology"/>
                <import name="org.termhood.type.Alignment"/>
            </imports>
        </typeSystemDescription>
        <capabilities>
            <capability>
                <inputs/>
                <outputs>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData</type>
                    <type>org.termhood.type.AlignedSegment</type>
                    <type>org.termhood.type.SegmentLink</type>
                </outputs>
                <outputSofas>
                    <sofaName>source</sofaName>
                    <sofaName>target</sofaName>
                </outputSofas>
                <languagesSupported/>
            </capability>
        </capabilities>
        <operationalProperties>
            <modifiesCas>true</modifiesCas>
            <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
            <outputsNewCASes>true</outputsNewCASes>
        </operationalProperties>
    </processingResourceMetaData>
</collectionReaderDescription>
